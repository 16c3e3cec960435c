import type { PickerConfig, RecentError } from "@clicksmith/protocol";
import { originalPositionFor } from "@jridgewell/trace-mapping";
import { pathOfSource, repoFile } from "./paths.js";
import { forgetSourceMaps, sourceMapOf } from "./source-maps.js";

/** Chrome writes `at name (url:1:2)`, and the others `name@url:1:2`. */
const FRAME = /^\s*(?:at (?:async )?(?:(.*?) \()?|(.*?)@)([a-z][\w-]*:\/\/.*):(\d+):(\d+)\)?$/gm;
const MAX_FRAMES = 12;
const MAX_STACK = 4000;

interface Frame {
  name: string | undefined;
  file: string;
  line: number;
}

/** The frames of a stack that lie in the user's files, as those are written. With none, the scripts' addresses. */
export async function inSource(
  stack: string | undefined,
  config: PickerConfig,
): Promise<Pick<RecentError, "file" | "line" | "stack">> {
  const frames = [...(stack ?? "").matchAll(FRAME)]
    .map(([, name, otherName, url = "", line, column]) => ({
      name: name ?? otherName,
      file: url,
      line: Number(line),
      column: Number(column) - 1,
    }))
    .filter(({ file }) => !file.includes("/__clicksmith/"))
    .slice(0, MAX_FRAMES);
  forgetSourceMaps();
  const own = (await Promise.all(frames.map((frame) => originalOf(frame, config).catch(() => [])))).flat();
  const shown = own[0] ? own : frames.map((frame) => ({ ...frame, file: frame.file.replace(/[?#].*/, "") }));
  const lines = shown.map(({ name, file, line }) => `    at ${name || "<anonymous>"} (${file}:${line})`);
  return {
    file: own[0]?.file,
    line: own[0]?.line,
    stack: lines.join("\n").slice(0, MAX_STACK) || undefined,
  };
}

async function originalOf(frame: Frame & { column: number }, config: PickerConfig): Promise<Frame[]> {
  const map = /\/node_modules[/_]/.test(frame.file) ? undefined : await sourceMapOf(frame.file);
  const original = map && originalPositionFor(map, frame);
  const file = original?.source && repoFile(pathOfSource(original.source), config);
  return file ? [{ name: frame.name, file, line: original.line }] : [];
}
