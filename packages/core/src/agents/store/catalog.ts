import path from "node:path";
import { Choice, messageOf } from "@clicksmith/protocol";
import * as z from "zod";
import type { EventBus } from "../../storage/event-bus.js";
import { readJson, writeJson } from "../../storage/json-file.js";
import { orSkip } from "../../storage/records.js";
import type { Logger } from "../../util/log.js";

const Entry = z.object({
  models: z.array(Choice).optional(),
  defaultModeId: z.string().optional(),
  login: z.string().optional(),
});
type Entry = z.infer<typeof Entry>;
const Stored = z.object({ providers: z.record(z.string(), Entry) });

/** The models, default mode and login that each provider last announced. It is only a cache, so its faults stop nothing. */
export class ProviderCatalog {
  readonly #events: EventBus;
  readonly #log: Logger;
  readonly #file: string;
  #entries: Map<string, Entry> | undefined;

  constructor(userStateDir: string, events: EventBus, log: Logger) {
    this.#events = events;
    this.#log = log;
    this.#file = path.join(userStateDir, "providers.json");
  }

  of(providerId: string): Entry {
    return this.#load().get(providerId) ?? {};
  }

  note(providerId: string, news: Entry): void {
    const entry = { ...this.of(providerId), ...news };
    if (JSON.stringify(entry) === JSON.stringify(this.of(providerId))) return;
    const providers = Object.fromEntries(this.#load().set(providerId, entry));
    this.#attempt(() => writeJson(this.#file, { providers }));
    if (news.models || "login" in news) this.#events.announce({ type: "providers-changed" });
  }

  #load(): Map<string, Entry> {
    this.#entries ??= new Map(
      Object.entries(this.#attempt(() => readJson(this.#file, Stored))?.providers ?? {}),
    );
    return this.#entries;
  }

  #attempt<T>(work: () => T): T | undefined {
    return orSkip(work, (error) => this.#log.warn(messageOf(error)));
  }
}
