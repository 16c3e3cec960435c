// Keeping some files and hunks of a result, and dropping the rest.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { bareDaemon, commitFiles, git, scratchRepo } from "../helpers/bare-daemon.js";

const LIST = "one\ntwo\nthree\nfour\nfive\n";
const rewrite = (file: string, text: string) => `printf '${text}' > '${file}'`;
const EDIT = `${rewrite("list.txt", "ONE\ntwo\nTHREE\nfour\nFIVE\n")}; echo new > new.txt; echo {} > package.json; echo 'Commit message: Shout'`;

async function withRun(script = EDIT, files = {}, execution = {}) {
  const daemon = await bareDaemon({ cwd: scratchRepo({ "list.txt": LIST, ...files }) });
  const { runId } = await daemon.run(script, execution);
  const listed = (await daemon.ok(`GET /run/${runId}/hunks`)).files;
  const idsOf = (name: string) => listed.find((file) => file.path === name).hunks.map(({ id }) => id);
  return { ...daemon, runId, listed, idsOf };
}

test("only what is kept is merged, committed, recorded and reverted", async () => {
  const { ok, refused, read, root, runId, listed, idsOf } = await withRun(EDIT, { "a.txt": "a\n" });
  expect(listed).toMatchObject([
    { path: "list.txt", hunks: [1, 3, 5].map((line) => ({ oldStart: line, oldLines: 1, newStart: line })) },
    { path: "new.txt", status: "added", hunks: [] },
    { path: "package.json" },
  ]);
  // This conflicts with a hunk that is dropped.
  commitFiles(root, { "list.txt": LIST.replace("five", "mine") });
  const kept = { files: ["new.txt"], hunks: idsOf("list.txt").slice(0, 1) };
  expect(await refused(`POST /apply/${runId}`)).toMatchObject({ code: "CONFLICT" });
  const answer = await ok(`POST /apply/${runId}`, kept);

  expect(read("list.txt")).toBe("ONE\ntwo\nthree\nfour\nmine\n");
  expect(git(root, "show", "--format=%s", "--name-only")).toBe(
    "Update list.txt and new.txt\n\nlist.txt\nnew.txt",
  );
  expect(git(root, "status", "--porcelain")).toBe("");
  const run = await ok(`GET /run/${runId}`);
  expect([run.files.map((file) => file.path), run.installCommand]).toEqual([
    ["list.txt", "new.txt"],
    undefined,
  ]);
  git(root, "gc", "--quiet", "--prune=now");
  expect((await ok(`GET /run/${runId}/diff`)).match(/^\+\w+/gm)).toEqual(["+ONE", "+new"]);
  expect(await ok(`GET /run/${runId}/diff?turn=1`)).toContain("+THREE");

  expect(await ok(`POST /apply/${runId}`, kept)).toEqual(answer);
  expect(await refused(`POST /apply/${runId}`, { files: ["list.txt"] })).toMatchObject({ code: "RUN_STATE" });
  await ok(`POST /revert/${runId}`);
  expect(git(root, "diff", "--stat", "HEAD~2")).toBe("");
});

test.each([
  [
    "CRLF and a byte-order mark",
    "\uFEFFa\r\nb\r\nc\r\n",
    "\uFEFFA\r\nb\r\nC\r\n",
    1,
    "\uFEFFa\r\nb\r\nC\r\n",
  ],
  ["an end with no line break, dropped", "a\nb\nc", "A\nb\nc\nd", 0, "A\nb\nc"],
  ["an end with no line break, kept", "a\nb\nc", "A\nb\nc\nd", 1, "a\nb\nc\nd"],
  ["a removal after dropped additions", "a\nb\nc\nd\n", "x\ny\na\nb\nd\n", 1, "a\nb\nd\n"],
  [
    "lines that look like a patch",
    "@@ -1 +1 @@\n\nb\n",
    "diff --git a b\n@@ -1 +1 @@\n\nB\n",
    1,
    "@@ -1 +1 @@\n\nB\n",
  ],
])("%s", async (_, before, after, index, expected) => {
  const name = "my café.txt";
  const script = `echo ${Buffer.from(after).toString("base64")} | base64 -d > '${name}'`;
  const { ok, read, runId, idsOf } = await withRun(script, { [name]: before });
  await ok(`POST /apply/${runId}`, { hunks: [idsOf(name)[index]], commit: false });
  expect(read(name)).toBe(expected);
});

test("a rename and a mode go with a file's hunk, and a file that became a folder is not lost unasked", async () => {
  const script = `mv list.txt moved.txt; echo six >> moved.txt; sed -i.bak s/one/1/ moved.txt; rm moved.txt.bak
    chmod +x moved.txt; rm thing; mkdir thing; echo inner > thing/inner`;
  const { ok, refused, read, root, runId, idsOf } = await withRun(script, { thing: "file\n" });
  expect(await refused(`POST /apply/${runId}`, { files: ["thing/inner"] })).toMatchObject({
    status: 400,
    error: expect.stringContaining("takes the place of thing,"),
  });
  await ok(`POST /apply/${runId}`, { hunks: [idsOf("moved.txt")[1]] });
  expect([read("moved.txt"), read("thing")]).toEqual([`${LIST}six\n`, "file\n"]);
  expect(git(root, "ls-files", "--stage")).toMatch(/^100755 \w+ 0\tmoved.txt\n100644 \w+ 0\tthing$/);
});

test("a choice that names nothing, or what the turn does not have, changes nothing", async () => {
  const { followUp, refused, ok, root, runId, idsOf } = await withRun();
  const apply = (body: object) => refused(`POST /apply/${runId}`, body);
  expect(await apply({ files: [] })).toMatchObject({ code: "NO_CHANGES", applied: false });
  expect(await apply({ files: ["new.txt", "typo.txt"] })).toMatchObject({
    status: 404,
    code: "CHANGE_NOT_FOUND",
  });
  await followUp(runId, "echo six >> list.txt");
  expect(await apply({ hunks: idsOf("list.txt") })).toMatchObject({ code: "CHANGE_NOT_FOUND" });
  expect(git(root, "status", "--porcelain")).toBe("");
  await ok(`POST /apply/${runId}`, { turn: 1, hunks: idsOf("list.txt"), files: ["new.txt", "package.json"] });
  expect(await ok(`GET /run/${runId}`)).not.toHaveProperty("appliedPart");
  expect(git(root, "log", "-1", "--format=%s")).toBe("Shout");
});

test("hooks judge only what is kept, and their refusal loses none of the rest", async () => {
  const { ok, refused, followUp, root, runId } = await withRun();
  const hook = "#!/bin/sh\nls; test ! -e new.txt\n";
  fs.mkdirSync(path.join(root, ".git/hooks"), { recursive: true });
  fs.writeFileSync(path.join(root, ".git/hooks/pre-commit"), hook, { mode: 0o755 });
  const refusal = await refused(`POST /apply/${runId}`, { files: ["new.txt"], trustHooks: true });
  expect(refusal).toMatchObject({ code: "HOOK_FAILED", error: expect.not.stringContaining("package.json") });
  expect(await followUp(runId, "true")).toMatchObject({ files: { length: 3 } });
  await ok(`POST /apply/${runId}`, { files: ["list.txt"], trustHooks: true });
  expect(git(root, "ls-files")).toBe("list.txt");
});

test("a follow-up starts from what is kept, and the agent is told", async () => {
  const { followUp, ok, read, runId, idsOf } = await withRun();
  const script = 'echo six >> list.txt; cat "$CLICKSMITH_INSTRUCTION_FILE"';
  await followUp(runId, script, { files: ["package.json"], hunks: [idsOf("list.txt")[1]] });
  expect(await ok(`GET /run/${runId}/plan`)).toMatch(
    /dropped some or all[^`]*```text\nlist.txt\nnew.txt\n```/,
  );
  await ok(`POST /apply/${runId}`);
  expect(read("list.txt")).toBe("one\ntwo\nTHREE\nfour\nfive\nsix\n");
  expect(() => read("new.txt")).toThrow("ENOENT");
});

test("a follow-up from a part does not pass over edits made by hand", async () => {
  const { ok, refused, runId } = await withRun();
  fs.writeFileSync(path.join((await ok(`GET /run/${runId}`)).sandbox.path, "mine.txt"), "By hand\n");
  expect(await refused(`POST /follow-up/${runId}`, { prompt: "true", files: ["new.txt"] })).toMatchObject({
    code: "SANDBOX_EDITED",
  });
  expect(await ok(`GET /run/${runId}/diff`)).toContain("+By hand");
});

test("a run in place has no parts, since all of it is in the files already", async () => {
  const { refused, runId } = await withRun(EDIT, {}, { isolation: "inplace" });
  expect(await refused(`POST /apply/${runId}`, { files: ["new.txt"] })).toMatchObject({ code: "RUN_STATE" });
});
