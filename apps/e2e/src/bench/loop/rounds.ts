import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import type { DaemonClient } from "@clicksmith/client";
import { git } from "../../support/fixture-app.js";
import { time } from "../measure.js";
import { sourcePath } from "./repository.js";

/** Milliseconds. The agent's own time is in none of them. */
export interface Steps {
  submit: number;
  diff: number;
  apply: number;
}

export interface Request {
  /** What the agent does, in bash. */
  script: string;
  includeUncommitted?: boolean;
  /** Submitted in one call, with no mark before it. */
  unannounced?: boolean;
}

const TYPING_MS = 2000;
const APP = { url: "http://localhost:5173/", route: "/" };
const MARK = { locator: { kind: "source", file: sourcePath(0), line: 1 }, el: { tag: "div" } } as const;

const now = (): number => performance.timeOrigin + performance.now();

export async function throughDaemon(
  client: DaemonClient,
  request: Request,
  confined: boolean,
): Promise<Steps> {
  const { script, includeUncommitted = false, unannounced } = request;
  const execution = { includeUncommitted };
  // The agent tells the time of its first and last instructions.
  const prompt = `echo $EPOCHREALTIME\n${script}\necho $EPOCHREALTIME`;
  const session = unannounced ? undefined : await client.capture({ app: APP, element: MARK });
  if (session) await client.prepare({ execution });
  await setTimeout(TYPING_MS);

  let stopListening = (): void => {};
  const ended = new Promise<number>((resolve, reject) => {
    stopListening = client.on((event) => {
      if (event.type === "plan-ready") resolve(now());
      if (event.type === "agent-error") reject(new Error(event.message));
    });
  });
  const submitted = now();
  const { runId } = await (session
    ? client.submit({ sessionId: session.sessionId, prompt, execution })
    : client.run({ prompt, execution }));
  const ready = await ended.finally(stopListening);
  const apply = await time(() => client.apply(runId));

  const { confinement } = await client.getRun(runId);
  if ((confinement === "bubblewrap") !== confined)
    throw new Error(
      `This loop is measured ${confined ? "confined" : "unconfined"}, but it ran with ${confinement}.`,
    );
  const stamps = (await client.getPlan(runId)).trim().split("\n");
  const [first = Number.NaN, last = Number.NaN] = stamps.map(
    (stamp) => Number(stamp.replace(",", ".")) * 1000,
  );
  return { submit: first - submitted, diff: ready - last, apply };
}

export async function throughGit(root: string, { script, includeUncommitted }: Request): Promise<Steps> {
  const worktree = `${root}-worktree`;
  const patch = path.join(path.dirname(root), "plain.patch");
  const submit = await time(() => {
    git(root, "status", "--porcelain");
    const base = includeUncommitted ? git(root, "stash", "create") : "HEAD";
    git(root, "worktree", "add", "-q", "--detach", worktree, base);
  });
  execFileSync("bash", ["-c", script], { cwd: worktree });
  const diff = await time(() => {
    git(worktree, "add", "-A");
    git(worktree, "diff", "--cached", "--binary", `--output=${patch}`);
  });
  const apply = await time(() => {
    git(root, "apply", ...(includeUncommitted ? [] : ["--3way"]), patch);
    if (!includeUncommitted) git(root, "commit", "-qm", "Make the change");
    git(root, "worktree", "remove", "--force", worktree);
  });
  fs.rmSync(patch);
  return { submit, diff, apply };
}
