import fs from "node:fs";
import path from "node:path";
import { git } from "../../support/fixture-app.js";
import { openRepositoryPair } from "../loop/compare.js";
import { sourcePath } from "../loop/repository.js";
import { stepRows } from "../loop/rows.js";
import type { Row } from "../measure.js";

const MANY_FILES = `git ls-files | head -n 5000 | while read -r file; do echo "// $RANDOM" >> "$file"; done`;
const BINARY = "head -c 52428800 /dev/urandom > video.bin";

/** Submit, diff and apply through the daemon, beside the same steps in plain git. */
export default async function* loop(scratch: string): AsyncIterable<Row> {
  const small = await openRepositoryPair(scratch, 1000);
  try {
    yield* stepRows("Loop, 1,000 files", await small.compare({ rounds: 15 }));
    yield* stepRows("A 50 MB binary, 1,000 files", await small.compare({ rounds: 3, script: BINARY }));
  } finally {
    await small.stop();
  }

  const { first, compare, stop } = await openRepositoryPair(scratch, 20_000);
  try {
    yield* stepRows("Loop, 20,000 files", await compare({ rounds: 9 }), { loop: 5 });
    yield* stepRows("The repository's first run", first);
    yield* stepRows("Submitted with no warning", await compare({ rounds: 5, unannounced: true }));
    yield* stepRows("With commit hooks", await compare({ rounds: 5, before: addHooks }));
    yield* stepRows(
      "A patch of 5,000 files",
      await compare({ rounds: 3, before: removeHooks, script: MANY_FILES }),
    );
    yield* stepRows(
      "With uncommitted work",
      await compare({ rounds: 5, before: leaveWork, includeUncommitted: true }),
    );
  } finally {
    await stop();
  }

  const unconfined = await openRepositoryPair(scratch, 20_000, { confined: false });
  try {
    yield* stepRows("Without bubblewrap, 20,000 files", await unconfined.compare({ rounds: 9 }), { loop: 5 });
  } finally {
    await unconfined.stop();
  }
}

function addHooks(root: string): void {
  fs.mkdirSync(path.join(root, ".git/hooks"), { recursive: true });
  for (const name of ["pre-commit", "commit-msg"]) {
    fs.writeFileSync(path.join(root, ".git/hooks", name), "#!/bin/sh\n", { mode: 0o755 });
  }
}

function removeHooks(root: string): void {
  fs.rmSync(path.join(root, ".git/hooks"), { recursive: true, force: true });
}

function leaveWork(root: string): void {
  git(root, "commit", "-qam", "Keep the work so far", "--allow-empty");
  fs.appendFileSync(path.join(root, sourcePath(1)), "// Not committed\n");
}
