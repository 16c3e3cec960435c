// A branch of 5,000 files from its import to the page, and a worktree's save on its way there.
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type DevSession, startDev } from "../../support/dev-session.js";
import { createFixtureApp, type Files, git, writeFiles } from "../../support/fixture-app.js";
import { sourcePath } from "../loop/repository.js";
import { interleave, median, ms, type Row, time, within } from "../measure.js";

const ROUNDS = 5;
const FILES = 5000;
const REST_MS = 1500;

const title = (words: string): Files => ({
  "src/Title.jsx": `export const Title = () => <h1>${words}</h1>;\n`,
});

export default async function* imports(): AsyncIterable<Row> {
  const sources = (version: number): Files =>
    Object.fromEntries(
      Array.from({ length: FILES }, (_, number) => [
        sourcePath(number),
        `export default [${number}, ${version}];\n`,
      ]),
    );
  const app = await createFixtureApp("react", { files: { ...title("Mine"), ...sources(1) } });
  git(app.root, "config", "gc.auto", "0");
  const [small, large] = [`${app.root}-small`, `${app.root}-large`];
  for (const folder of [small, large]) git(app.root, "worktree", "add", "-qb", path.basename(folder), folder);
  writeFiles(large, { ...title("Theirs"), ...sources(2) });
  git(large, "commit", "-qam", "Change every file");
  git(app.root, "gc", "-q");
  const ref = path.basename(large);

  const dev = await startDev(app);
  try {
    const { client } = dev;
    const { ours, plain } = await interleave(ROUNDS, {
      plain: () => time(() => git(app.root, "diff", `--output=${app.root}.patch`, `HEAD...${ref}`)),
      ours: async () => {
        const took = await time(() => client.import({ ref }));
        await client.discard((await client.import({ ref })).runId);
        return took;
      },
    });
    yield within("Import a branch of 5,000 files", ours, ["`git diff`", plain]);

    const { runId } = await client.import({ ref });
    const first = await time(() => client.startPreview(runId).then(() => untilServed(dev, "Theirs")));
    yield { what: "Its first preview, with the second server's start", ours: ms(first) };
    await client.discard(runId);

    for (const [folder, what] of [
      [small, "one changed file"],
      [large, "5,000 changed files"],
    ] as const) {
      const took = await timeSaves(dev, folder);
      yield {
        what: `A save in a worktree is served, ${what}`,
        ours: ms(took),
        target: "≤ 1 s",
        met: took <= 1000,
      };
    }
  } finally {
    await dev.stop();
    fs.rmSync(`${app.root}.patch`, { force: true });
  }
}

async function timeSaves(dev: DevSession, folder: string): Promise<number> {
  writeFiles(folder, title("Begun"));
  const { runId } = await dev.client.import({ folder });
  await dev.client.startPreview(runId);
  await untilServed(dev, "Begun");
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await sleep(REST_MS);
    writeFiles(folder, title(`Save ${round}`));
    times.push(await time(() => untilServed(dev, `Save ${round}`)));
  }
  await dev.client.discard(runId);
  return median(times);
}

async function untilServed({ port }: DevSession, words: string): Promise<void> {
  const signal = AbortSignal.timeout(120_000);
  const get = async (): Promise<string> =>
    (await fetch(`http://localhost:${port}/src/Title.jsx`, { signal })).text();
  while (!(await get()).includes(words)) await sleep(10);
}
