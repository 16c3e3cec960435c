import fs from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { DaemonClient } from "@clicksmith/client";
import { createRepository } from "@clicksmith/daemon/testing";
import { isWorking, type RunEvent } from "@clicksmith/protocol";
import { expect } from "vitest";
import { spawnDaemon } from "../src/support/daemon-process.js";
import { git as plainGit } from "../src/support/fixture-app.js";
import { useShellAgent } from "../src/support/shell-agent.js";

const STEPS = ["capture", "submit", "turn", "apply", "revert"] as const;
/** Apply and revert come up most, as they have the most to lose. */
const TARGETS: Step[] = [...STEPS, "turn", "apply", "apply", "apply", "revert"];
type Step = (typeof STEPS)[number];

const APP = { url: "http://localhost:5173/", route: "/" };
const MARK = { locator: { kind: "source", file: "shared.txt", line: 1 }, el: { tag: "p" } } as const;
const PAGES = Array.from({ length: 40 }, (_, at) => `pages/${at}.txt`);
const shared = (first: string, middle = "middle", last = "last") =>
  [first, 1, 2, 3, middle, 4, 5, 6, `${last}\n`].join("\n");
const START = { "shared.txt": shared("first"), ...Object.fromEntries(PAGES.map((page) => [page, "old\n"])) };

/** The agent edits one of the user's files and many others, and leaves a process behind. */
const AGENT = `sleep 600 >/dev/null 2>&1 &
  printf '${shared("agent")}' > shared.txt
  for page in pages/*; do echo new > $page; done; mv pages/0.txt moved.txt
  echo written; sleep 0.03`;

/** What the daemon has confirmed, and so must never lose. */
interface Promises {
  sessionId?: string;
  runId?: string;
  applied?: boolean;
  reverted?: boolean;
  userHasWorked?: boolean;
  events: RunEvent[];
}

/** Kills a daemon once in each round of the loop, and checks what the next one makes of it. Gives the states it found. */
export async function survivesKills(
  seeds: number[],
  { confined, signal = "SIGKILL" }: { confined: boolean; signal?: string },
) {
  const repo = await createRepository({ files: START, tmpDir: process.env.TEST_SCRATCH });
  const { root } = repo;
  const git = (...args: string[]) => plainGit(root, ...args);
  const start = git("rev-parse", "HEAD");
  useShellAgent(root);
  const tagOf = (round: number) => `${root}:${round}`;
  const startDaemon = (round: number) =>
    spawnDaemon(root, { CRASH_TAG: tagOf(round), CLICKSMITH_BUBBLEWRAP: confined ? "1" : "0" });
  const lengths = new Map<Step, number>();
  const found: Record<string, number> = {};

  function leaveWork(promises: Promises) {
    repo.write({ "shared.txt": shared("first", "staged") });
    git("add", "shared.txt");
    repo.write({ "shared.txt": shared("first", "staged", "unstaged"), "untracked.txt": "mine\n" });
    promises.userHasWorked = true;
  }

  async function loop(
    client: DaemonClient,
    promises: Promises,
    commit: boolean,
    onStep: (step: Step) => void,
  ) {
    const step = async <Result>(name: Step, work: () => Promise<Result>) => {
      const began = performance.now();
      onStep(name);
      // A step that is cut short is given longer next time, so that the kills reach its end too.
      lengths.set(name, (lengths.get(name) ?? 0) * 1.15);
      const result = await work();
      lengths.set(name, performance.now() - began);
      return result;
    };
    client.on((event) => "runId" in event && "seq" in event && promises.events.push(event as RunEvent));
    const { sessionId } = await step("capture", () => client.capture({ app: APP, element: MARK }));
    promises.sessionId = sessionId;
    const { runId } = await step("submit", () => client.submit({ sessionId, prompt: AGENT }));
    promises.runId = runId;
    await step("turn", () => client.waitForRun(runId));
    leaveWork(promises);
    promises.applied = (await step("apply", () => client.apply(runId, { commit }))).applied;
    await step("revert", () => client.revert(runId));
    promises.reverted = true;
  }

  function expectTree({ userHasWorked }: Promises, isApplied: boolean, commits: number) {
    const mine = userHasWorked ? ["staged", "unstaged"] : [];
    const pages = Object.fromEntries(PAGES.map((page) => [page, isApplied ? "new\n" : "old\n"]));
    const expected: Record<string, string> = {
      ...pages,
      "shared.txt": shared(isApplied ? "agent" : "first", ...mine),
      ...(userHasWorked && { "untracked.txt": "mine\n" }),
      ...(isApplied && { "moved.txt": "new\n" }),
    };
    if (isApplied) delete expected["pages/0.txt"];
    const names = git("ls-files", "--cached", "--others", "--exclude-standard").split("\n");
    const present = names.filter((name) => fs.existsSync(path.join(root, name)));
    expect(Object.fromEntries(present.map((name) => [name, repo.read(name)]))).toEqual(expected);
    expect(git("rev-list", "--count", `${start}..HEAD`)).toBe(String(commits));
    const committed = commits === 1 ? "agent" : "first";
    expect(`${git("show", "HEAD:shared.txt")}\n`).toBe(shared(committed));
    expect(`${git("show", ":shared.txt")}\n`).toBe(shared(committed, mine[0]));
    expect(git("diff", "--cached", "--name-only")).toBe(userHasWorked ? "shared.txt" : "");
  }

  async function expectNothingLost(
    client: DaemonClient,
    promises: Promises,
    commit: boolean,
    earlier?: string,
  ) {
    const session = promises.sessionId && (await client.getSession(promises.sessionId));
    const newest = (await client.listRuns({ limit: 1 })).runs[0];
    const run = newest?.runId === earlier ? undefined : newest;
    expect(run?.runId).toBe(promises.runId ?? run?.runId);
    // The mark is in a run or can still be submitted.
    const marks = run
      ? (await client.getBundle(run.runId)).elements
      : session && session.status === "active" && session.elements;
    expect(Boolean(marks && marks.length > 0)).toBe(Boolean(session || run));
    if (!run) {
      expectTree(promises, false, 0);
      return "no run";
    }

    const { runId, status } = run;
    expect(run.confinement === "bubblewrap").toBe(confined);
    expect(isWorking(status) || status === "applying").toBe(false);
    const allowed = promises.reverted ? ["reverted"] : promises.applied ? ["applied", "reverted"] : [status];
    expect(allowed).toContain(status);
    const transactions = ["applied", "reverted"].indexOf(status) + 1;
    expectTree(promises, status === "applied", commit ? transactions : 0);

    const replayed = await replay(runId);
    const heard = promises.events.filter((event) => event.runId === runId);
    expect(replayed.slice(0, heard.length)).toEqual(heard);
    expect(replayed.map(({ seq }) => seq)).toEqual(replayed.map((_, at) => at + 1));
    const count = (...types: string[]) => replayed.filter(({ type }) => types.includes(type)).length;
    const story = replayed.map(({ type }) => type).join(", ");
    expect(count("agent-done", "agent-error"), `${status} after ${story}`).toBe(1);
    expect(count("apply-done", "apply-error"), `${status} after ${story}`).toBe(count("apply-started"));
    expect(count("apply-done"), `${status} after ${story}`).toBe(Math.min(transactions, 1));

    // What the agent was heard to have written can still be applied.
    if (
      transactions === 0 &&
      heard.some((event) => event.type === "agent-log" && event.chunk.includes("written"))
    ) {
      await client.apply(runId, { commit });
      expectTree(promises, true, commit ? 1 : 0);
    } else if (transactions === 0) await client.discard(runId);
    return status;
  }

  async function replay(runId: string) {
    const reader = await DaemonClient.discover({ cwd: root, live: false });
    const events: RunEvent[] = [];
    reader.on((event) => "runId" in event && "seq" in event && events.push(event as RunEvent));
    await reader.subscribe({ runId });
    await reader.close();
    return events;
  }

  function startOver() {
    git("reset", "-q", "--hard", start);
    git("clean", "-qfd");
  }

  let daemon = await startDaemon(0);
  try {
    // A round with no kill finds out how long each step takes here.
    await loop(daemon.client, { events: [] }, true, () => {});
    for (const [round, seed] of seeds.entries()) {
      startOver();
      const random = randomFrom(seed);
      const target = TARGETS[seed % TARGETS.length] as Step;
      const [commit, wholeGroup] = [random() < 0.7, random() < 0.5];
      const hooked = random() < 0.25;
      useHook(root, hooked);
      const delay = random() * 1.1 * (lengths.get(target) ?? 0);
      const promises: Promises = { events: [] };
      const earlier = (await daemon.client.listRuns({ limit: 1 })).runs[0]?.runId;

      const victim = daemon;
      let killed = false;
      let killing: Promise<void> | undefined;
      const failure = await loop(victim.client, promises, commit, (step) => {
        if (step !== target) return;
        killing = setTimeout(delay).then(() => {
          killed = true;
          process.kill(wholeGroup ? -victim.pid : victim.pid, signal);
        });
      }).catch((error) => (killed ? undefined : error));
      if (failure) throw failure;
      await Promise.all([killing, victim.exited]);
      await victim.client.close();

      daemon = await startDaemon(round + 1);
      try {
        const state = await expectNothingLost(daemon.client, promises, commit, earlier);
        found[`${target}: ${state}`] = (found[`${target}: ${state}`] ?? 0) + 1;
        await expect.poll(() => processesWith(tagOf(round))).toEqual([]);
        await expect.poll(() => leftovers(root)).toEqual([]);
        expect(victim.stderr() + daemon.stderr()).not.toMatch(/ (error|warn) /);
      } catch (cause) {
        const moment = `${Math.round(delay)} ms into ${target}, commit ${commit}, hook ${hooked}, whole group ${wholeGroup}`;
        throw new Error(`Seed ${seed}, killed ${moment}.\n${daemon.stderr()}`, { cause });
      }
    }
    startOver();
  } finally {
    await daemon.stop();
  }
  expect(processesWith(tagOf(seeds.length))).toEqual([]);
  expect(git("branch", "--list", "clicksmith/*")).toBe("");
  git("fsck", "--no-dangling");
  return found;
}

function useHook(root: string, wanted: boolean) {
  const hook = path.join(root, ".git/hooks/pre-commit");
  fs.mkdirSync(path.dirname(hook), { recursive: true });
  fs.rmSync(hook, { force: true });
  if (wanted)
    fs.writeFileSync(hook, "#!/bin/sh\nsleep 600 >/dev/null 2>&1 &\ngit diff --cached --check\n", {
      mode: 0o755,
    });
}

function randomFrom(seed: number) {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Whatever a daemon starts inherits its environment. */
function processesWith(tag: string) {
  return fs.readdirSync("/proc").flatMap((pid) => {
    try {
      const isTagged = fs.readFileSync(`/proc/${pid}/environ`, "utf8").includes(`CRASH_TAG=${tag}\0`);
      return isTagged ? [fs.readFileSync(`/proc/${pid}/cmdline`, "utf8")] : [];
    } catch {
      return [];
    }
  });
}

function leftovers(root: string) {
  const names = fs.readdirSync(path.join(root, ".git"), { recursive: true }) as string[];
  return names.filter((name) => name.endsWith(".lock") || name.startsWith("clicksmith-"));
}
