import fs from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { spawnDaemon } from "../../support/daemon-process.js";
import { git } from "../../support/fixture-app.js";
import { useShellAgent } from "../../support/shell-agent.js";
import { median, time } from "../measure.js";
import { addDependencies, makeRepository, sourcePath } from "./repository.js";
import { type Request, type Steps, throughDaemon, throughGit } from "./rounds.js";

export type Medians = Steps & { loop: number };

export interface Scenario extends Partial<Request> {
  rounds: number;
  /** Done to both repositories before each round. */
  before?: (root: string) => void;
}

export interface Setting {
  confined?: boolean;
  /** How many files lie in an ignored `node_modules`. */
  dependencies?: number;
}

export interface RepositoryPair {
  /** The very first run of a repository, which has no checkout to reuse. */
  first: Comparison;
  compare: (scenario: Scenario) => Promise<Comparison>;
  /** One `git status` of the tree. */
  status: () => Promise<number>;
  stop: () => Promise<void>;
}

export interface Comparison {
  ours: Medians;
  plain: Medians;
}

const MOST_ROUNDS = Number(process.env.BENCH_ROUNDS ?? Number.POSITIVE_INFINITY);
const ONE_EDIT = `echo "// $RANDOM" >> ${sourcePath(0)}`;

/** Two equal repositories, one with a daemon. Their rounds take turns, so that a change in load hits both. */
export async function openRepositoryPair(
  scratch: string,
  files: number,
  { confined = true, dependencies = 0 }: Setting = {},
): Promise<RepositoryPair> {
  const folder = fs.mkdtempSync(path.join(scratch, "pair-"));
  const ourRoot = makeRepository(path.join(folder, "ours"), files);
  const plainRoot = makeRepository(path.join(folder, "plain"), files);
  useShellAgent(ourRoot);
  for (const root of [ourRoot, plainRoot]) addDependencies(root, dependencies);
  // An index that is written in the second of its files' last change is not trusted yet.
  await setTimeout(1100);
  for (const root of [ourRoot, plainRoot]) git(root, "status");
  const daemon = await spawnDaemon(ourRoot, confined ? {} : { CLICKSMITH_BUBBLEWRAP: "0" });

  const compare: RepositoryPair["compare"] = async ({ rounds, before, ...request }) => {
    const samples = { ours: [] as Steps[], plain: [] as Steps[] };
    for (let round = 0; round < Math.min(rounds, MOST_ROUNDS); round++) {
      for (const root of [ourRoot, plainRoot]) before?.(root);
      const plain = await throughGit(plainRoot, { script: ONE_EDIT, ...request });
      samples.plain.push(plain);
      samples.ours.push(await throughDaemon(daemon.client, { script: ONE_EDIT, ...request }, confined));
      // The daemon cleans up after answering, and that must not count against plain git.
      await setTimeout(Math.max(500, plain.submit + plain.diff));
    }
    return { ours: mediansOf(samples.ours), plain: mediansOf(samples.plain) };
  };

  try {
    return {
      first: await compare({ rounds: 1 }),
      compare,
      async status() {
        const times: number[] = [];
        for (let round = 0; round < 9; round++) times.push(await time(() => git(plainRoot, "status", "-s")));
        return median(times);
      },
      stop: daemon.stop,
    };
  } catch (error) {
    await daemon.stop();
    throw error;
  }
}

function mediansOf(samples: Steps[]): Medians {
  const of = (pick: (steps: Steps) => number): number => median(samples.map(pick));
  return {
    submit: of(({ submit }) => submit),
    diff: of(({ diff }) => diff),
    apply: of(({ apply }) => apply),
    loop: of(({ submit, diff, apply }) => submit + diff + apply),
  };
}
