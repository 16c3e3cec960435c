import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { bareDaemon, git } from "../helpers/bare-daemon.js";

test("refs go 30 days after a run is finished, but for what an apply, a revert or its diff needs", async () => {
  const { root, run, followUp, ok, restart } = await bareDaemon();
  const twoTurns = async (name: string) =>
    (await followUp((await run(`echo 1 > ${name}`)).runId, `echo 2 > ${name}`)).runId;
  const ids = {};
  for (const name of ["open", "discarded", "recent", "committed", "earlier", "reverted", "uncommitted"])
    ids[name] = await twoTurns(name);
  await ok(`POST /discard/${ids.discarded}`);
  await ok(`POST /discard/${ids.recent}`);
  await ok(`POST /apply/${ids.committed}`);
  await ok(`POST /apply/${ids.earlier}`, { turn: 1 });
  await ok(`POST /apply/${ids.reverted}`, { commit: false });
  await ok(`POST /revert/${ids.reverted}`);
  await ok(`POST /apply/${ids.uncommitted}`, { commit: false });
  git(root, "update-ref", "refs/clicksmith/runs/elsewhere/1/base", "HEAD");

  const later = await restart(() => {
    const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();
    for (const [name, runId] of Object.entries(ids)) {
      const file = path.join(root, ".clicksmith/runs", runId, "run.json");
      const times = { createdAt: daysAgo(40), updatedAt: daysAgo(name === "recent" ? 29 : 31) };
      fs.writeFileSync(file, JSON.stringify({ ...JSON.parse(fs.readFileSync(file, "utf8")), ...times }));
    }
  });
  const kept = () => {
    const refs = git(root, "for-each-ref", "--format=%(refname:lstrip=2)", "refs/clicksmith");
    const named = Object.entries(ids).reduce((text, [name, runId]) => text.replaceAll(runId, name), refs);
    return [...new Set(named.replace(/\/(base|tree)$/gm, "").split("\n"))]
      .filter((ref) => ref !== "runs/open")
      .sort();
  };
  await expect
    .poll(kept)
    .toEqual([
      "runs/earlier/1",
      "runs/elsewhere/1",
      "runs/open/1",
      "runs/open/2",
      "runs/recent/1",
      "runs/recent/2",
      "undo/uncommitted",
    ]);

  git(root, "gc", "-q", "--prune=now");
  expect(await later.ok(`GET /run/${ids.discarded}/diff`)).toContain("+2");
  expect(await later.ok(`GET /run/${ids.earlier}/diff`)).toContain("+1");
  expect(await later.refused(`GET /run/${ids.discarded}/diff?turn=1`)).toMatchObject({
    code: "TURN_NOT_FOUND",
    error: expect.stringContaining("30 days"),
  });
  await later.ok(`POST /revert/${ids.uncommitted}`);
  expect((await later.followUp(ids.committed, "echo 3 > committed")).status).toBe("plan-ready");
  await later.ok(`POST /revert/${ids.committed}`);
  await later.ok(`POST /apply/${ids.open}`, { turn: 1 });
  expect(fs.readdirSync(root).filter((name) => name in ids)).toEqual(["earlier", "open"]);
});
