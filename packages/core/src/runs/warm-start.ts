import { Execution } from "@clicksmith/protocol";
import pLimit from "p-limit";
import type { RunAgent } from "../agents/run-agent.js";
import { standby } from "../git/standby.js";
import { newId } from "../util/ids.js";
import { agentSpec, type Seat } from "./agent-spec.js";
import type { Parts } from "./parts.js";

/** An agent takes hundreds of megabytes, so one that no submit came for is let go. */
const UNUSED_MS = 3 * 60_000;

type Wanted = Omit<Seat, "conversationId" | "jail"> & { edition: string | undefined };

interface Warm {
  key: string;
  edition: string;
  conversationId: string;
  agent: RunAgent;
  timer: NodeJS.Timeout;
}

/** Does a run's slow work while the user types: the spare sandbox, and an agent that waits in it. */
export class WarmStart {
  readonly #parts: Parts;
  readonly #inOrder = pLimit(1);
  #execution: Execution | undefined;
  #warm: Warm | undefined;
  #dropped = Promise.resolve();
  #isClosed = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    // Whatever a run has become, git's work comes next.
    parts.store.onChange(() => standby.expect());
  }

  /** With no options, it expects those of the last request. A failure is left for the submit to report. */
  prepare(execution = this.#execution ?? Execution.parse({})): void {
    this.#execution = execution;
    standby.expect();
    if (this.#inOrder.pendingCount > 0) return;
    this.#inOrder(() => this.#prepare()).catch((error) =>
      this.#parts.context.log.debug("Nothing was made ready.", error),
    );
  }

  /** The warm agent, if it is just what this run would start. Any other is ended, as it may stand in the run's sandbox. */
  async take(wanted: Wanted): Promise<Pick<Warm, "agent" | "conversationId"> | undefined> {
    this.#execution = wanted.execution;
    const warm = this.#warm;
    if (warm?.key !== keyOf(wanted)) return this.#drop().then(() => undefined);
    clearTimeout(warm.timer);
    this.#warm = undefined;
    return warm;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#drop();
  }

  async #prepare(): Promise<void> {
    const { context, sandboxes, agents, logStyle, store } = this.#parts;
    const execution = this.#execution;
    if (!execution || this.#isClosed) return;
    const { providers } = await context.settings.current();
    const [spare] = await Promise.all([
      sandboxes.prepare(execution, (edition) => this.#evict(edition)),
      logStyle.subjects(),
    ]);
    const provider = providers.pick(execution.agentId);
    if (!spare) return this.#drop();

    const wanted = { ...spare, provider, execution, isolation: execution.isolation };
    if (this.#warm?.key === keyOf(wanted)) return void this.#warm.timer.refresh();
    await this.#drop();
    if (this.#isClosed || store.entry(spare.runId)) return;
    const conversationId = newId();
    const agent = agents.forRun(agentSpec(context.config, { ...wanted, conversationId }));
    const timer = setTimeout(() => void this.#drop(), UNUSED_MS).unref();
    this.#warm = { key: keyOf(wanted), edition: spare.edition, conversationId, agent, timer };
    void agent.warm();
  }

  async #evict(edition: string): Promise<void> {
    await (this.#warm?.edition === edition ? this.#drop() : this.#dropped);
  }

  /** Settles once every agent that was dropped has ended. */
  async #drop(): Promise<void> {
    const warm = this.#warm;
    this.#warm = undefined;
    clearTimeout(warm?.timer);
    this.#dropped = Promise.allSettled([this.#dropped, warm?.agent.release()]).then(() => {});
    await this.#dropped;
  }
}

/** An agent reads its instruction files as it starts, so the spare's edition is part of what must match. */
function keyOf({ edition, isolation, provider, execution: { mode, model, modeId } }: Wanted): string {
  return JSON.stringify([edition, isolation, provider, mode, model, modeId]);
}
