import path from "node:path";
import { messageOf } from "@clicksmith/protocol";
import * as z from "zod";
import type { Context } from "../context.js";
import { readJson, writeJson } from "./json-file.js";
import { newestFirst, orSkip, scan } from "./records.js";

export interface Listing<Entry> {
  name: "runs" | "sessions";
  /** What is on disk now. The cache never adds a record that is not among these. */
  ids: string[];
  Entry: z.ZodType<Entry>;
  read(id: string): Entry | undefined;
  /** Whether an entry will never change again, and so may be cached. */
  isFinal(entry: Entry): boolean;
}

/** An entry for each stored record, oldest first. The cache spares a start the reading of thousands of files. */
export async function loadListing<Entry extends { createdAt: string }>(
  { config, log }: Context,
  listing: Listing<Entry>,
): Promise<Entry[]> {
  const file = path.join(config.cacheDir, `${listing.name}.json`);
  const warn = (error: unknown): void => log.warn(messageOf(error));
  const unused = (error: unknown): void => log.debug(`${file} is not used.`, error);
  // One daemon wrote all of it at once, so the first entry speaks for the rest. To check each would double the time.
  const isSound = (pairs: unknown): boolean =>
    Array.isArray(pairs) &&
    z.array(z.tuple([z.string(), listing.Entry])).safeParse(pairs.slice(0, 1)).success;
  const Cache = z.object({ entries: z.custom<[string, Entry][]>(isSound) });
  const cached = orSkip(() => new Map(readJson(file, Cache)?.entries), unused) ?? new Map<string, Entry>();

  const found: [string, Entry][] = [];
  const read = (id: string): [string, Entry] | undefined => {
    const entry = cached.get(id) ?? listing.read(id);
    return entry && [id, entry];
  };
  for await (const pair of scan(listing.ids, read, warn)) found.push(pair);

  const final = found.filter(([, entry]) => listing.isFinal(entry));
  if (final.length !== cached.size || final.some(([id]) => !cached.has(id)))
    orSkip(() => writeJson(file, { entries: final }), unused);
  // Each later sort of a list that is in order already takes one pass.
  return found.map(([, entry]) => entry).sort((a, b) => newestFirst(b, a));
}
