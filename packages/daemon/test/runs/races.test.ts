import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { bareDaemon, git, typesOf } from "../helpers/bare-daemon.js";

const STEPS = ["follow-up", "apply", "cancel", "discard"];
const PAIRS = STEPS.flatMap((first) =>
  STEPS.filter((step) => step !== first).map((second) => [first, second]),
);

test.each(PAIRS)(
  "%s and %s at once, with an expiry and a stop, leave a run whose story is whole",
  async (...steps) => {
    const first = await bareDaemon({ sandboxTtlMs: 1 });
    const { runId } = await first.run("echo two >> a.txt");
    const answers = steps.map((step) =>
      first.request(`POST /${step}/${runId}`, step === "follow-up" ? { prompt: "echo three >> a.txt" } : {}),
    );
    for (const { status } of await Promise.all(answers)) expect([200, 409]).toContain(status);

    const { ok, read, history, root, close } = await first.restart();
    const { runs } = await ok("GET /runs");
    for (const run of runs) {
      const ends = typesOf(await history({ runId: run.runId })).filter((type) =>
        /^agent-(done|error)$/.test(type),
      );
      expect([ends.length, run.turns.length]).toEqual([run.turn, run.turn]);
      expect(run.errorCode ?? run.status).toMatch(
        /^(plan-ready|canceled|interrupted|applied|discarded|CANCELED)$/,
      );
    }
    const isApplied = runs.some(({ status }) => status === "applied");
    expect([read("a.txt"), git(root, "status", "--porcelain")]).toEqual([
      isApplied ? "one\ntwo\n" : "one\n",
      "",
    ]);

    for (const run of runs) if (run.status !== "applied") await ok(`POST /discard/${run.runId}`);
    await close();
    // Only the spare is left, which no run has had.
    const left = fs
      .readdirSync(path.join(root, ".clicksmith/worktrees"))
      .filter((name) => name !== ".gitignore");
    expect(left.length).toBeLessThanOrEqual(1);
    for (const run of runs) expect(left).not.toContain(run.runId);
    expect(fs.readdirSync(path.join(root, ".git/clicksmith/sandboxes"))).toEqual(left);
    expect(git(root, "branch", "--list", "clicksmith/*")).toBe("");
  },
);
