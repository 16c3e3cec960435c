import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Choice, messageOf } from "@clicksmith/protocol";
import * as z from "zod";
import type { Context } from "../../context.js";
import { readJson, writeJson } from "../../storage/json-file.js";

const Entry = z.object({ models: z.array(Choice).optional(), defaultModeId: z.string().optional() });
type Entry = z.infer<typeof Entry>;
const Stored = z.object({ providers: z.record(z.string(), Entry) });

/** What each provider last said of itself. It is only a memo, so a fault in it stops nothing. */
export class Catalog {
  readonly #context: Context;
  readonly #file: string;
  #entries: Map<string, Entry> | undefined;

  constructor(context: Context) {
    this.#context = context;
    this.#file = path.join(context.config.userStateDir, "providers.json");
  }

  of(providerId: string): Entry {
    return this.#load().get(providerId) ?? {};
  }

  note(providerId: string, news: Entry): void {
    const entry = { ...this.of(providerId), ...news };
    if (isDeepStrictEqual(entry, this.of(providerId))) return;
    const providers = Object.fromEntries(this.#load().set(providerId, entry));
    this.#attempt(() => writeJson(this.#file, { providers }));
    if (news.models) this.#context.events.announce({ type: "providers-changed" });
  }

  #load(): Map<string, Entry> {
    this.#entries ??= new Map(
      Object.entries(this.#attempt(() => readJson(this.#file, Stored))?.providers ?? {}),
    );
    return this.#entries;
  }

  #attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.#context.log.warn(messageOf(error));
      return undefined;
    }
  }
}
