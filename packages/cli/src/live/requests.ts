import { ClickSmithError, type DaemonClient } from "@clicksmith/client";
import { messageOf, type Waiting, waitingUnder } from "@clicksmith/protocol/lite";
import type { Terminal } from "../terminal/terminal.js";
import { bold, dim, lines, red, type Text } from "../terminal/text.js";
import { describeChild, describeRequest, howToAnswer } from "../views/agent.js";

/** By agent id. */
export type AgentNames = ReadonlyMap<string, string | undefined>;

/** Brings the requests of some agents and their descendants to the user: as prompts, else as commands to run. */
export class RequestPrompter {
  readonly #client: DaemonClient;
  readonly #names: AgentNames;
  readonly #terminal: Terminal;
  readonly #onDismissed: () => void;
  /** Each request that has been seen, with the way to withdraw its prompt. */
  readonly #known = new Map<string, AbortController>();
  #prompts = Promise.resolve();
  #isClosed = false;

  constructor(client: DaemonClient, names: AgentNames, terminal: Terminal, onDismissed: () => void) {
    this.#client = client;
    this.#names = names;
    this.#terminal = terminal;
    this.#onDismissed = onDismissed;
  }

  /** Asks the daemon what waits now. The panel or another terminal may have answered. */
  async refresh(): Promise<void> {
    const agents = await this.#client.listAgents();
    const waiting = [...this.#names.keys()].flatMap((id) => waitingUnder(agents, id));
    if (this.#isClosed) return;
    const byKey = new Map(waiting.map((each) => [`${each.agentId} ${each.request.id}`, each]));
    for (const [key, prompt] of this.#known) {
      if (byKey.has(key)) continue;
      prompt.abort();
      this.#known.delete(key);
    }
    for (const [key, each] of byKey) {
      if (this.#known.has(key)) continue;
      const prompt = new AbortController();
      this.#known.set(key, prompt);
      const child = agents.find(({ id }) => id === each.agentId && !this.#names.has(id));
      const name = this.#names.get(each.agentId);
      const origin = child ? describeChild(child) : name && bold(name);
      if (this.#terminal.isInteractive)
        this.#prompts = this.#prompts.then(() => this.#prompt(each, origin, prompt.signal));
      else this.#terminal.note(lines(origin, howToAnswer(each)));
    }
  }

  /** Withdraws the prompts, and resolves once the screen is free. */
  close(): Promise<void> {
    this.#isClosed = true;
    for (const prompt of this.#known.values()) prompt.abort();
    return this.#prompts;
  }

  async #prompt({ agentId, request }: Waiting, origin: Text, signal: AbortSignal): Promise<void> {
    const { ask } = await import("./ask.js");
    if (signal.aborted) return;
    this.#terminal.note(lines(origin, describeRequest(request)));
    try {
      const response = await this.#terminal.exclusively(() => ask(request, signal));
      await this.#client.respondToPermission(agentId, request.id, response);
    } catch (error) {
      if (error instanceof ClickSmithError) this.#terminal.note(red(messageOf(error)));
      else if (signal.aborted) this.#terminal.note(dim("  It was answered elsewhere, or withdrawn."));
      else this.#onDismissed();
    }
  }
}
