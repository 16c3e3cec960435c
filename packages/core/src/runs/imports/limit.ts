import { ClickSmithError } from "@clicksmith/protocol";

/** A run's record lists each file, and a preview holds them all in memory. */
const MAX_FILES = 10_000;

export function assertFewEnough(name: string, files: number): void {
  if (files <= MAX_FILES) return;
  throw new ClickSmithError(
    "TOO_LARGE",
    `${name} changes ${files.toLocaleString("en")} files, and an import takes at most ${MAX_FILES.toLocaleString("en")}. Have git ignore what is generated, or check the branch out.`,
  );
}
