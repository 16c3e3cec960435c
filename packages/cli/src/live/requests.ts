import { ClickSmithError, type DaemonClient } from "@clicksmith/client";
import { messageOf, type Waiting, waitingUnder } from "@clicksmith/protocol/lite";
import type { Terminal } from "../terminal/terminal.js";
import { dim, red } from "../terminal/text.js";
import { describeRequest, howToAnswer } from "../views/agent.js";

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
    const waiting = waitingUnder(await this.#client.listAgents(), this.#agentId);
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
      if (this.#terminal.isInteractive)
        this.#prompts = this.#prompts.then(() => this.#prompt(each, prompt.signal));
      else this.#terminal.note(howToAnswer(each));
    }
  }

  /** Withdraws the prompts, and resolves once the screen is free. */
  close(): Promise<void> {
    this.#isClosed = true;
    for (const prompt of this.#known.values()) prompt.abort();
    return this.#prompts;
  }

  async #prompt({ agentId, request }: Waiting, signal: AbortSignal): Promise<void> {
    const { ask } = await import("./ask.js");
    if (signal.aborted) return;
    this.#terminal.note(describeRequest(request));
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
