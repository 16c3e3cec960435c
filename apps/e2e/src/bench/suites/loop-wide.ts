import { openRepositoryPair, type Setting } from "../loop/compare.js";
import { stepRows } from "../loop/rows.js";
import type { Row } from "../measure.js";

const DEPENDENCIES = 50_000;

const SETTINGS: [string, Setting][] = [
  ["With 50,000 files in node_modules", { dependencies: DEPENDENCIES }],
  ["Without bubblewrap", { confined: false }],
  ["Without bubblewrap, with that node_modules", { confined: false, dependencies: DEPENDENCIES }],
];

/** The loop on 5,000 files in other settings. Plain git's worktree gets no dependencies, where a sandbox does. */
export default async function* loopWide(scratch: string): AsyncIterable<Row> {
  for (const [what, setting] of SETTINGS) {
    const { compare, stop } = await openRepositoryPair(scratch, 5000, setting);
    try {
      yield* stepRows(what, await compare({ rounds: 5 }));
    } finally {
      await stop();
    }
  }
}
