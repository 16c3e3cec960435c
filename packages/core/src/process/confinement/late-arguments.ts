import type { Launched } from "../types.js";

/** Bash reads a pipe byte by byte, so past this a new jail is quicker. */
const MAX_BYTES = 8 * 1024;

/** The words go from the pipe to `exec` as they are: bash neither parses nor expands them. */
const RELAY =
  'printf "\\0" >&2; mapfile -t -d "" && (( ${#MAPFILE[@]} )) && exec "$0" "${MAPFILE[@]:1}" </dev/null';

/** Stands in a jail in place of `command`, and becomes it once its arguments arrive. `-p` reads no start-up file. */
export function relayTo(command: string): string[] {
  return ["/bin/bash", "--norc", "-p", "-c", RELAY, command];
}

/**
 * Whether the relay is up, which it says with a NUL. There may be no bash, or it may first complain of a locale,
 * and neither must pass for the program's doing.
 */
export async function isWaiting({ stderr }: Launched): Promise<boolean> {
  for await (const chunk of stderr.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if (chunk.includes(0)) return true;
  }
  return false;
}

/** Starts a program that was launched with `waitsForArgs`. False if they are too long, and it still waits. */
export function giveArguments({ stdin }: Launched, args: readonly string[]): boolean {
  // The first word tells an empty list from a pipe that was closed.
  const words = Buffer.from(["go", ...args, ""].join("\0"));
  if (words.length > MAX_BYTES || !stdin?.writable) return false;
  stdin.end(words);
  return true;
}
