import { type Comparison, openRepositoryPair } from "../loop/compare.js";
import { stepRows } from "../loop/rows.js";
import { ms, type Row } from "../measure.js";

/** How the loop grows from 20,000 files to 200,000, beside how `git status` does. It takes minutes and 5 GB. */
export default async function* loopLarge(scratch: string): AsyncIterable<Row> {
  const small = await measure(scratch, 20_000);
  const large = await measure(scratch, 200_000);
  yield* stepRows("Loop, 200,000 files", large);

  const ours = large.ours.loop / small.ours.loop;
  const status = large.status / small.status;
  yield {
    what: "Growth from 20,000 files to 200,000",
    ours: `${ms(small.ours.loop)} to ${ms(large.ours.loop)}`,
    baseline: `${ms(small.status)} to ${ms(large.status)}, git status`,
    ratio: `${ours.toFixed(1)}× against ${status.toFixed(1)}×`,
    target: "No faster",
    met: ours <= status,
  };
}

async function measure(scratch: string, files: number): Promise<Comparison & { status: number }> {
  const pair = await openRepositoryPair(scratch, files);
  try {
    return { ...(await pair.compare({ rounds: 5 })), status: await pair.status() };
  } finally {
    await pair.stop();
  }
}
