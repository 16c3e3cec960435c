import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { createDaemonTestContext, createRepository, type Files } from "@clicksmith/daemon/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { git as plainGit } from "../src/support/fixture-app.js";
import { linkPackages } from "../src/support/link-packages.js";
import { useShellAgent } from "../src/support/shell-agent.js";

const TOOLS = ["husky", "lint-staged", "@commitlint/cli", "@commitlint/config-conventional"];
const TEXT = Array.from({ length: 12 }, (_, at) => `line ${at}\n`).join("");

const HUSKY_PROJECT = {
  ".gitignore": "node_modules\n",
  "package.json": JSON.stringify({
    "lint-staged": { "*.txt": "node format.cjs" },
    commitlint: { extends: ["@commitlint/config-conventional"] },
  }),
  "format.cjs": `const fs = require("fs");
    for (const file of process.argv.slice(2)) {
      const text = fs.readFileSync(file, "utf8");
      if (text.includes("FIXME")) throw new Error("A FIXME is left");
      fs.writeFileSync(file, text.replace(/ +$/gm, ""));
    }`,
  ".husky/pre-commit": "lint-staged\n",
  ".husky/commit-msg": 'commitlint --edit "$1"\n',
};

async function project(bubblewrap: boolean, files: Files = {}) {
  const tmpDir = process.env.TEST_SCRATCH;
  const repo = await createRepository({ tmpDir, files: { "a.txt": TEXT, "b.txt": "b\n", ...files } });
  useShellAgent(repo.root);
  if (files === HUSKY_PROJECT) installHusky(repo.root);
  const { client, daemon, cleanup } = await createDaemonTestContext({
    cwd: repo.root,
    tmpDir,
    bubblewrap,
    logLevel: "error",
  });
  onTestFinished(cleanup);
  const git = (...args: string[]) => plainGit(repo.root, ...args);
  return {
    ...repo,
    client,
    daemon,
    git,
    state: () => [
      git("show-ref", "--head", "--heads"),
      git("diff", "--cached"),
      git("diff"),
      git("stash", "list"),
    ],
    finishedRun: async (prompt: string, execution = {}) => {
      const { runId } = await client.run({ prompt, execution });
      expect(await client.waitForRun(runId)).toMatchObject({ status: "plan-ready" });
      return runId;
    },
    hook: (name: string, script: string) => {
      repo.write({ [`.git/hooks/${name}`]: `#!/bin/sh\nset -e\n${script}\n` });
      fs.chmodSync(path.join(repo.root, ".git/hooks", name), 0o755);
    },
  };
}

function installHusky(root: string) {
  linkPackages(root, Object.fromEntries(TOOLS.map((name) => [name, name])), []);
  execFileSync(process.execPath, ["node_modules/.bin/husky"], { cwd: root });
}

describe.each([true, false])("with bubblewrap: %s", (confined) => {
  test("husky, lint-staged and commitlint judge and format the patch, and not a partly staged tree", async () => {
    const { client, git, read, write, state, finishedRun } = await project(confined, HUSKY_PROJECT);
    const runId = await finishedRun("sed -i.old '1s/.*/FIXME/' a.txt && rm a.txt.old");
    const mine = TEXT.replace("line 6", "staged  ");
    const leaveWork = () => {
      write({ "a.txt": mine });
      git("add", "a.txt");
      write({ "a.txt": `${mine}unstaged FIXME\n` });
    };
    leaveWork();
    const before = state();
    await expect(client.apply(runId, { message: "fix: the text" })).rejects.toMatchObject({
      code: "HOOK_FAILED",
      message: expect.stringMatching(/pre-commit[^]*A FIXME is left/),
    });
    expect(state()).toEqual(before);

    git("reset", "-q", "--hard");
    await client.followUp(runId, { prompt: "sed -i.old '1s/.*/agent   /' a.txt && rm a.txt.old" });
    await client.waitForRun(runId);
    leaveWork();
    await expect(client.apply(runId, { message: "Not conventional" })).rejects.toMatchObject({
      code: "HOOK_FAILED",
      message: expect.stringMatching(/commit-msg[^]*type may not be empty/),
    });
    expect(state()).toEqual(before);

    await client.apply(runId, { message: "fix: the text" });
    const formatted = (text: string) => text.replace("line 0", "agent");
    expect(`${git("show", "HEAD:a.txt")}\n`).toBe(formatted(TEXT));
    expect(`${git("show", ":a.txt")}\n`).toBe(formatted(mine));
    expect(read("a.txt")).toBe(formatted(`${mine}unstaged FIXME\n`));
    expect([git("status", "--porcelain"), git("stash", "list")]).toEqual(["MM a.txt", ""]);

    await client.revert(runId);
    expect(state().slice(1, 2)).toEqual(before.slice(1, 2));
    expect(read("a.txt")).toBe(`${mine}unstaged FIXME\n`);
  });

  test("hooks see the user's branch, can word the message, and hear of the commit only once it is real", async () => {
    const { client, git, hook, finishedRun, root } = await project(confined);
    const heard = fs.mkdtempSync(path.join(process.env.TEST_SCRATCH as string, "heard-"));
    useShellAgent(root, { writable: [heard] });
    git("switch", "-qc", "ticket-12");
    hook("pre-commit", "git diff --cached --name-only | grep -q ^new; git tag stray; echo x > litter");
    hook("prepare-commit-msg", 'printf "\\nFor: %s\\n" "$(git branch --show-current)" >> "$1"');
    hook("post-commit", `git rev-parse HEAD >> ${heard}/commits; exit 1`);
    const runId = await finishedRun("echo new > new.txt");

    fs.writeFileSync(path.join(root, "new.txt"), "in the way\n");
    await expect(client.apply(runId)).rejects.toMatchObject({ code: "FILE_IN_THE_WAY" });
    fs.unlinkSync(path.join(root, "new.txt"));
    const { commit } = await client.apply(runId, { message: "Add a file" });
    expect(git("log", "-1", "--format=%B")).toBe("Add a file\n\nFor: ticket-12");
    expect(fs.readFileSync(path.join(heard, "commits"), "utf8")).toBe(`${commit}\n`);
    expect([git("tag"), git("status", "--porcelain")]).toEqual(["", ""]);
  });

  test("a hook that stages everything commits no copied file, though git no longer ignores it", async () => {
    const files = { ".gitignore": ".env*\n", ".worktreeinclude": ".env*\n" };
    const { client, git, write, hook, finishedRun } = await project(confined, files);
    write({ ".env [test]": "KEY=1" });
    const runId = await finishedRun(": > .gitignore");
    hook("pre-commit", "git add -A");
    await client.apply(runId);
    expect(git("diff", "--name-only", "HEAD^", "HEAD")).toBe(".gitignore");
  });

  test("a hook can refuse a revert, which then changes nothing and can be tried again", async () => {
    const { client, read, state, hook, finishedRun } = await project(confined);
    const runId = await finishedRun("echo new > b.txt");
    await client.apply(runId);
    hook("pre-commit", "echo Not today; false");
    const before = state();
    await expect(client.revert(runId)).rejects.toMatchObject({
      code: "HOOK_FAILED",
      message: expect.stringContaining("Not today"),
    });
    expect(state()).toEqual(before);
    await client.revert(runId, { noVerify: true });
    expect(read("b.txt")).toBe("b\n");
  });

  test("what a hook stages reaches the files of an inplace run", async () => {
    const { client, git, read, write, hook, finishedRun } = await project(confined);
    hook("pre-commit", "echo formatted >> $(git diff --cached --name-only); git add -A");
    write({ "notes.txt": "mine\n" });
    await client.apply(await finishedRun("echo agent > b.txt", { isolation: "inplace" }));
    expect(read("b.txt")).toBe("agent\nformatted\n");
    expect(git("show", "--name-only", "--format=")).toBe("b.txt");
    expect(git("status", "--porcelain")).toBe("?? notes.txt");
  });
});

test("on Linux, a confined hook runs the agent's code, but cannot write to the user's files or repository", async () => {
  const { client, git, hook, finishedRun, root } = await project(true, { "check.sh": "" });
  hook("pre-commit", "sh check.sh");
  const script = `touch ${root}/written ${root}/.git/written; echo ran > b.txt; git add b.txt`;
  await client.apply(await finishedRun(`echo '${script}' > check.sh`));
  expect(git("show", "HEAD:b.txt")).toBe("ran");
  expect(["written", ".git/written"].filter((file) => fs.existsSync(path.join(root, file)))).toEqual([]);
});

test("unconfined, a patch that edits what the hooks run needs the user's word", async () => {
  const { client, git, hook, state, finishedRun } = await project(false, { "scripts/check.sh": "" });
  hook("pre-commit", "sh ./scripts/check.sh");
  const runId = await finishedRun(
    "echo 'echo ran > b.txt; git add b.txt' > scripts/check.sh; echo {} > package.json; echo >> a.txt",
  );
  const before = state();
  await expect(client.apply(runId)).rejects.toMatchObject({
    code: "HOOKS_CHANGED",
    details: { conflicts: ["package.json", "scripts/check.sh"] },
  });
  expect(state()).toEqual(before);
  await client.apply(runId, { trustHooks: true });
  expect(git("show", "HEAD:b.txt")).toBe("ran");
});

test("noVerify and commit:false run no hook, and a hook that is a link into the project runs", async () => {
  const { client, commit, root, finishedRun } = await project(true);
  fs.writeFileSync(path.join(root, "refuse.sh"), "#!/bin/sh\necho Not today; exit 1\n", { mode: 0o755 });
  await commit();
  fs.mkdirSync(path.join(root, ".git/hooks"), { recursive: true });
  fs.symlinkSync("../../refuse.sh", path.join(root, ".git/hooks/pre-commit"));
  const runId = await finishedRun("echo one > b.txt");
  await expect(client.apply(runId)).rejects.toThrow("Not today");
  expect(await client.apply(runId, { noVerify: true })).toHaveProperty("commit");
  expect(await client.apply(await finishedRun("echo two > b.txt"), { commit: false })).toEqual({
    applied: true,
  });
});

test("a hook that stages everything commits no deletion of what a sparse checkout leaves out", async () => {
  const { client, git, hook, finishedRun } = await project(true, { "in/c.txt": "c\n", "out/d.txt": "d\n" });
  git("sparse-checkout", "set", "in");
  hook("pre-commit", "git add -A");
  await client.apply(await finishedRun("echo agent > in/c.txt"));
  expect(git("show", "--name-status", "--format=")).toBe("M\tin/c.txt");
});

test("a hook that hangs does not hold up the daemon's end, and nothing is applied", async () => {
  const { client, daemon, hook, state, finishedRun, root } = await project(true);
  const heard = fs.mkdtempSync(path.join(process.env.TEST_SCRATCH as string, "heard-"));
  useShellAgent(root, { writable: [heard] });
  hook("pre-commit", `touch ${heard}/started; sleep 600`);
  const runId = await finishedRun("echo agent > b.txt");
  const before = state();
  const refusal = client.apply(runId).catch((error) => error);
  await expect.poll(() => fs.readdirSync(heard)).toEqual(["started"]);
  await daemon.restart();
  expect(await refusal).toBeInstanceOf(Error);
  expect(state()).toEqual(before);
  await expect.poll(() => client.getRun(runId)).toMatchObject({ status: "apply-error" });
  expect(await client.apply(runId, { noVerify: true })).toMatchObject({ applied: true });
});
