import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { APP, bareDaemon, git, markAt, scratchRepo, writeFiles } from "../helpers/bare-daemon.js";

const dump = (version: number) => ({ "dump.csv": `${version}\n${"name,city,total\n".repeat(500_000)}` });

function objectBytes(root: string) {
  const folder = path.join(root, ".git/objects");
  const stats = fs
    .readdirSync(folder, { recursive: true })
    .map((name) => fs.statSync(path.join(folder, name)));
  return stats.reduce((sum, each) => sum + (each.isFile() ? each.size : 0), 0);
}

test("snapshots of a large untracked file cost what git's own do, and a mark costs nothing", async () => {
  const { root, run, ok } = await bareDaemon();
  const plain = scratchRepo();
  for (const version of [1, 2, 3]) {
    for (const folder of [root, plain]) writeFiles(folder, dump(version));
    git(plain, "add", "-A");
    await ok(`POST /discard/${(await run("true", { includeUncommitted: true })).runId}`);
  }
  expect(objectBytes(root)).toBeLessThan(objectBytes(plain) + 4096);

  const before = objectBytes(root);
  writeFiles(root, dump(4));
  await ok("POST /capture", { app: APP, element: markAt("a.txt", 1) });
  // What a mark makes ready is done in turn with this, which leaves uncommitted work out.
  await ok("POST /prepare", { execution: { agentId: "sh" } });
  git(root, "status");
  fs.renameSync(path.join(root, "dump.csv"), path.join(root, ".env"));
  await run("true");
  expect(objectBytes(root)).toBe(before);
});
