import type { PageError, PickerConfig } from "@clicksmith/protocol";
import { originalPositionFor } from "@jridgewell/trace-mapping";
import { pathOfSource, repoFile } from "./paths.js";
import { forgetSourceMaps, sourceMapOf } from "./source-maps.js";

/** Chrome writes `at name (url:1:2)`, and the others `name@url:1:2`. */
const FRAME = /^\s*(?:at (?:(.*?) \()?|(.*?)@)([a-z][\w-]*:\/\/.*):(\d+):(\d+)\)?$/gm;
const MAX_FRAMES = 12;

/** The frames of a stack that lie in the user's files, as those are written. With none, the stack as it is. */
export async function inSource(
  stack: string | undefined,
  config: PickerConfig,
): Promise<Omit<PageError, "message">> {
  forgetSourceMaps();
  const frames = [...(stack ?? "").matchAll(FRAME)].slice(0, MAX_FRAMES);
  const places = await Promise.all(
    frames.map(async ([, name, otherName, url = "", line, column]) => {
      const map = /\/node_modules[/_]/.test(url) ? undefined : await sourceMapOf(url);
      const original = map && originalPositionFor(map, { line: Number(line), column: Number(column) - 1 });
      const file = original?.source && repoFile(pathOfSource(original.source), config);
      return file ? [{ name: name ?? otherName, file, line: original.line }] : [];
    }),
  );
  const own = places.flat();
  if (!own[0]) return { stack };
  const lines = own.map(({ name, file, line }) => `    at ${name || "<anonymous>"} (${file}:${line})`);
  return { file: own[0].file, line: own[0].line, stack: lines.join("\n") };
}
