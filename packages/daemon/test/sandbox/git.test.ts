// Git in a sandbox reads the user's repository and never changes it.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { commitFiles, git, scratchFolder, writeFiles } from "../helpers/bare-daemon.js";
import { project } from "./helpers.js";

const ROT13 = "tr a-z n-za-m";

describe.each([true, false])("with bubblewrap %s", (bubblewrap) => {
  test("the agent's git commands leave the user's stash, branches, tags, config and remote alone", async () => {
    const { root, run, read } = await project(bubblewrap);
    const remote = scratchFolder("remote");
    git(remote, "init", "-q", "--bare");
    git(root, "remote", "add", "origin", remote);
    git(root, "branch", "topic");
    git(root, "tag", "v1");
    writeFiles(root, { "a.txt": "stashed\n" });
    git(root, "stash", "-q");
    const state = () => [
      git(root, "stash", "list"),
      git(root, "show-ref", "main", "topic", "v1"),
      read(".git/config"),
      git(remote, "for-each-ref"),
    ];
    const before = state();
    const { files } = await run(`git stash; git stash pop; git branch -D topic; git tag -d v1;
      git config user.name Agent; git push origin HEAD:refs/heads/pushed; git gc --prune=now; echo 1 > b.txt`);
    expect(files).toMatchObject([{ path: "b.txt" }]);
    expect(state()).toEqual(before);
    expect(git(root, "show", "stash:a.txt")).toBe("stashed");
  });

  test("git push is refused whatever URL the user's config gives it, and git fetch works", async () => {
    const remote = scratchFolder("remote");
    const { root, run, ok, spareIsReady } = await project(bubblewrap, { config: { writable: [remote] } });
    git(remote, "init", "-q", "--bare");
    git(root, "push", "-q", remote, "main");
    await spareIsReady();
    const settings = {
      "remote.apart.url": "/nowhere",
      "remote.apart.pushurl": remote,
      "remote.same.url": remote,
      "remote.same.pushurl": remote,
      "remote.rewritten.url": "/elsewhere",
      [`url.${remote}.pushInsteadOf`]: "/elsewhere",
    };
    for (const [key, value] of Object.entries(settings)) git(root, "config", key, value);
    const { runId, status } = await run(
      "for to in apart same rewritten; do git push --no-verify $to HEAD:refs/heads/$to; done; git fetch same main",
    );
    expect(git(remote, "for-each-ref", "--format=%(refname)")).toBe("refs/heads/main");
    expect(status).toBe("plan-ready");
    expect(await ok(`GET /run/${runId}/log`)).toContain("sandbox cannot push");
  });

  test("a check can read the user's branches and tags", async () => {
    const checks = ["git diff --name-only main...HEAD && git describe --tags"];
    const { root, check } = await project(bubblewrap, { config: { checks } });
    git(root, "tag", "v1");
    git(root, "switch", "-qc", "topic");
    commitFiles(root, { "topic.txt": "" });
    expect(await check("echo 1 > b.txt")).toMatchObject({
      status: "passed",
      output: expect.stringMatching(/^topic\.txt\nv1-1-g/),
    });
  });

  test("a filter finds the key that it keeps in .git", async () => {
    const { root, run, ok } = await project(bubblewrap);
    writeFiles(root, { ".git/crypt/key": "n-za-m" });
    const filter = 'tr a-z "$(cat "$(git rev-parse --git-dir)/crypt/key")"';
    for (const [name, value] of Object.entries({ clean: filter, smudge: filter, required: "true" }))
      git(root, "config", `filter.crypt.${name}`, value);
    commitFiles(root, { ".gitattributes": "secret filter=crypt\n", secret: "hello\n" });
    const { runId, status } = await run("grep hello secret && echo again >> secret && git add secret");
    expect(status).toBe("plan-ready");
    await ok(`POST /apply/${runId}`, {});
    expect(git(root, "cat-file", "blob", "HEAD:secret")).toBe("uryyb\nntnva");
  });

  test("git push --all sends nothing uncommitted, even after a follow-up has merged it", async () => {
    const { root, run, followUp, refused } = await project(bubblewrap);
    writeFiles(root, { "early.txt": "private\n" });
    const { runId } = await run("cat early.txt && echo agent > a.txt", { includeUncommitted: true });
    writeFiles(root, { "a.txt": "user\n", "late.txt": "private\n" });
    expect(await refused(`POST /apply/${runId}`, {})).toMatchObject({ code: "CONFLICT" });
    expect(await followUp(runId, "cat late.txt && echo both > a.txt")).toMatchObject({
      status: "plan-ready",
    });
    const remote = scratchFolder("remote");
    git(remote, "init", "-q", "--bare");
    for (const option of ["--all", "--tags"]) git(root, "push", "-q", option, remote);
    expect(git(remote, "branch")).toContain(runId);
    expect(git(remote, "rev-list", "--all", "--objects")).not.toMatch(/early|late/);
  });

  test("a spare that was made under another core.autocrlf commits one changed word", async () => {
    const { root, run, ok, spareIsReady } = await project(bubblewrap);
    git(root, "config", "core.autocrlf", "true");
    await spareIsReady();
    git(root, "config", "core.autocrlf", "false");
    const { runId } = await run("sed s/two/three/ a.txt > new && mv new a.txt");
    await ok(`POST /apply/${runId}`, {});
    expect(git(root, "cat-file", "blob", "HEAD:a.txt")).toBe("one\nthree");
  });

  test("a spare that was made before a filter was set up does not encrypt twice", async () => {
    const files = { ".gitattributes": "secret filter=crypt\n", secret: "uryyb\n" };
    const { root, run, ok, spareIsReady } = await project(bubblewrap, { files });
    await spareIsReady();
    for (const name of ["clean", "smudge"]) git(root, "config", `filter.crypt.${name}`, ROT13);
    fs.rmSync(path.join(root, "secret"));
    git(root, "checkout", "secret");
    const { runId } = await run("echo again >> secret");
    await ok(`POST /apply/${runId}`, {});
    expect(git(root, "cat-file", "blob", "HEAD:secret")).toBe("uryyb\nntnva");
  });

  test("a commit made by hand in the sandbox is shown first, and then applied", async () => {
    const { run, ok, refused, read } = await project(bubblewrap);
    const { runId, sandbox } = await run("echo agent > b.txt");
    commitFiles(sandbox.path, { "c.txt": "by hand\n" });
    expect(await refused(`POST /apply/${runId}`, {})).toMatchObject({ status: 409, code: "SANDBOX_EDITED" });
    expect(await ok(`GET /run/${runId}/diff`)).toContain("+by hand");
    await ok(`POST /apply/${runId}`, {});
    expect([read("b.txt"), read("c.txt")]).toEqual(["agent\n", "by hand\n"]);
  });

  test("a rename by case alone arrives where core.ignoreCase is true", async () => {
    const { root, run, ok } = await project(bubblewrap, { files: { "src/button.js": "export {};\n" } });
    git(root, "config", "core.ignoreCase", "true");
    const { runId, files } = await run("mv src/button.js src/Button.js");
    expect(files).toMatchObject([{ path: "src/Button.js", oldPath: "src/button.js" }]);
    await ok(`POST /apply/${runId}`, {});
    expect(git(root, "ls-files", "src")).toBe("src/Button.js");
    expect(fs.readdirSync(path.join(root, "src"))).toEqual(["Button.js"]);
  });
});

const [major, minor] = git(".", "version").match(/\d+/g).map(Number);
test.skipIf(major === 2 && minor < 56)(
  "from git 2.56 on, our own git commands run no hook of the config",
  async () => {
    const { root, run, ok } = await project(false);
    const log = path.join(scratchFolder(), "log");
    const events = ["post-checkout", "post-index-change", "reference-transaction", "pre-commit"];
    for (const [index, event] of events.entries()) {
      git(root, "config", `hook.mine${index}.event`, event);
      git(root, "config", `hook.mine${index}.command`, `echo ${event} >> '${log}' #`);
    }
    await ok(`POST /apply/${(await run("echo 1 > b.txt")).runId}`, {});
    expect(fs.readFileSync(log, "utf8")).toBe("pre-commit\n");
  },
);
