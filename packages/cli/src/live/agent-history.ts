import type { DaemonClient } from "@clicksmith/client";
import type { AgentSnapshot, AgentStreamRecord } from "@clicksmith/protocol";
import type { Terminal } from "../terminal/terminal.js";
import { TimelinePrinter } from "../views/timeline.js";
import { watch } from "./watch.js";

/** Prints an agent's events on stdout, each once: as a timeline, or as a line of JSON. */
export class AgentHistory {
  readonly #client: DaemonClient;
  readonly #terminal: Terminal;
  readonly #agentId: string;
  readonly #timeline: TimelinePrinter;
  #seq = 0;

  constructor(client: DaemonClient, terminal: Terminal, agentId: string) {
    this.#client = client;
    this.#terminal = terminal;
    this.#agentId = agentId;
    this.#timeline = new TimelinePrinter(terminal, { words: "stdout", steps: "stdout", isHistory: true });
    // For good, so that nothing is missed between one `follow` and the next.
    client.on((event) => {
      if (event.type === "agent_stream" && event.agentId === agentId) this.#print(event);
    });
  }

  async printPast(): Promise<void> {
    for (let hasMore = true; hasMore; ) {
      const page = await this.#client.call("fetchTimeline", { agentId: this.#agentId, after: this.#seq });
      for (const record of page.events) this.#print(record);
      hasMore = page.hasMore;
    }
  }

  /** Prints the past, and what follows until the agent is idle. */
  follow(): Promise<AgentSnapshot> {
    const agentId = this.#agentId;
    return watch(this.#client, this.#terminal, {
      agents: agentId,
      from: { after: { [agentId]: this.#seq } },
      until: () => this.#client.waitForAgentIdle(agentId, Number.POSITIVE_INFINITY),
    });
  }

  #print({ seq, agentId, timestamp, event }: AgentStreamRecord): void {
    if (seq <= this.#seq) return;
    this.#seq = seq;
    if (this.#terminal.json) this.#terminal.print({ data: { seq, agentId, timestamp, event } });
    else this.#timeline.add(event);
  }
}
