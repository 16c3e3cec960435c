import { Execution, LIMITS, type Variant } from "@clicksmith/protocol";
import type { ProjectSettings } from "../config/project-settings.js";
import type { Provider } from "../config/providers.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { executionOf } from "./variants.js";
import { type WarmAgent, type WarmOptions, WarmSlot } from "./warm-slot.js";

/** Does a request's slow work while the user types, in one slot for each run that it will start. */
export class WarmStart {
  readonly #settings: ProjectSettings;
  readonly #slots: WarmSlot[];
  #last = Execution.parse({});

  constructor(options: WarmOptions) {
    this.#settings = options.settings;
    this.#slots = Array.from({ length: LIMITS.variants }, (_, index) => new WarmSlot(index, options));
  }

  /** Expects the options of the last request. But a snapshot writes to the user's repository, so it waits for words. */
  onMark(): void {
    if (!this.#last.includeUncommitted) this.#slots[0]?.prepare(this.#last);
  }

  prepare(execution: Execution, variants: Variant[] = [{}]): void {
    const sharedId = execution.agentId ?? this.#settings.accepted.providers.default()?.id;
    const executions = variants.map((variant) => executionOf(execution, sharedId, variant));
    this.#last = executions[0] ?? execution;
    for (const [index, slot] of this.#slots.entries()) {
      const own = executions[index];
      if (own) slot.prepare(own);
      else void slot.release();
    }
  }

  /** The warm agent that is just what this run would start, if there is one. */
  take(sandbox: Sandbox, provider: Provider, execution: Execution): WarmAgent | undefined {
    return this.#slots.map((slot) => slot.take(sandbox, provider, execution)).find(Boolean);
  }

  /** Call it once a request has taken its agents. Any other may be in one of its sandboxes. */
  async endUnused(execution: Execution): Promise<void> {
    this.#last = execution;
    await Promise.all(this.#slots.map((slot) => slot.release()));
  }

  async endAgent(): Promise<void> {
    await Promise.all(this.#slots.map((slot) => slot.endAgent()));
  }

  async close(): Promise<void> {
    await Promise.all(this.#slots.map((slot) => slot.close()));
  }
}
