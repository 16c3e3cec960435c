import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { bareDaemon, git, scratchFolder, writeFiles } from "./helpers/bare-daemon.js";

test.each([
  ["in the project", () => ({})],
  ["outside it", () => ({ worktreeDir: scratchFolder() })],
])("with sandboxes %s, a copy's daemon never touches the original's", async (_, settings) => {
  const original = await bareDaemon();
  writeFiles(original.root, { ".clicksmith/agents.config.json": JSON.stringify(settings()) });
  const runs = [await original.run("echo two >> a.txt"), await original.run("echo two >> a.txt")];
  const cwd = path.join(scratchFolder(), "copy");
  await (await original.restart(() => fs.cpSync(original.root, cwd, { recursive: true }))).close();

  const copy = await bareDaemon({ cwd });
  const [followed, discarded] = runs.map(({ runId }) => runId);
  const { sandbox } = await copy.followUp(followed, "echo three >> a.txt");
  expect(git(sandbox.path, "rev-parse", "--absolute-git-dir")).toContain(cwd);
  await copy.ok(`POST /apply/${followed}`);
  await copy.ok(`POST /discard/${discarded}`);
  await copy.close();

  expect([copy.read("a.txt"), original.read("a.txt")]).toEqual(["one\ntwo\nthree\n", "one\n"]);
  expect(fs.existsSync(sandbox.path)).toBe(false);
  for (const run of runs) expect(original.read(path.join(run.sandbox.path, "a.txt"))).toBe("one\ntwo\n");
});

test.each(["worktree", "branch", "inplace"])(
  "a run with isolation %s goes on where its repository was moved to",
  async (isolation) => {
    const before = await bareDaemon();
    const { runId } = await before.run("echo two >> a.txt", { isolation });
    await before.close();
    const cwd = path.join(scratchFolder(), "moved");
    fs.renameSync(before.root, cwd);

    const { followUp, ok, read } = await bareDaemon({ cwd });
    const next = await followUp(runId, "git status --short && echo three >> a.txt");
    expect(next).toMatchObject({ status: "plan-ready", sandbox: { path: expect.stringContaining(cwd) } });
    await ok(`POST /apply/${runId}`);
    expect([read("a.txt"), fs.existsSync(before.root)]).toEqual(["one\ntwo\nthree\n", false]);
  },
);
