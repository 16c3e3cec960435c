import { ClickSmithError, type DaemonClient } from "@clicksmith/client";
import { messageOf, type Waiting, waitingUnder } from "@clicksmith/protocol/lite";
import type { Terminal } from "../terminal/terminal.js";
import { dim, lines, red, type Text } from "../terminal/text.js";
import { describeChild, describeRequest, howToAnswer } from "../views/agent.js";

/** Brings the requests of an agent and its descendants to the user: as prompts, else as commands to run. */
export class Requests {
  readonly #client: DaemonClient;
  readonly #agentId: string;
  readonly #terminal: Terminal;
  readonly #onDismissed: () => void;
  /** Each request that has been seen, with the way to withdraw its prompt. */
  readonly #known = new Map<string, AbortController>();
  #prompts = Promise.resolve();
  #isClosed = false;

  constructor(client: DaemonClient, agentId: string, terminal: Terminal, onDismissed: () => void) {
    this.#client = client;
    this.#agentId = agentId;
    this.#terminal = terminal;
    this.#onDismissed = onDismissed;
  }

  /** Asks the daemon what waits now. The panel or another terminal may have answered. */
  async refresh(): Promise<void> {
    const agents = await this.#client.listAgents();
    const waiting = waitingUnder(agents, this.#agentId);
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
      const child = agents.find(({ id }) => id === each.agentId && id !== this.#agentId);
      const origin = child && describeChild(child);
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
