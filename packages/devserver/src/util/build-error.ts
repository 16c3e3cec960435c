import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { ErrorPayload } from "vite";
import { splitId } from "./module-id.js";

export interface BuildError {
  message: string;
  /** An absolute path, or empty. */
  file: string;
  line: number | undefined;
}

export function readViteError({ message, frame, id, loc }: ErrorPayload["err"]): BuildError {
  // Svelte's plugin has the whole path only in its message.
  const named = [loc?.file, id, /^(.+?):\d+:\d+ /.exec(message)?.[1]];
  return {
    message: [message, frame].filter(Boolean).join("\n"),
    file: splitId(named.find((file) => file && path.isAbsolute(file)) ?? "").file,
    line: loc?.line ?? lineInFrame(message),
  };
}

/** Oxc and SWC head a code frame with `[file:line:column]`. */
export function lineInFrame(message: string): number | undefined {
  return Number(/:(\d+):\d+ ?\]/.exec(stripVTControlCharacters(message))?.[1]) || undefined;
}
