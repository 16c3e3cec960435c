import fs from "node:fs";
import path from "node:path";
import { scriptedProviders } from "@clicksmith/daemon/testing";
import { execa } from "execa";
import { expect, test } from "vitest";
import { CLI_BIN } from "../../src/support/cli.js";
import { APP, EDIT, git, listen, nodeProvider, project, scratch } from "./helpers.js";

test("--at is relative to the user's folder, and a prompt can come from stdin", async () => {
  const { cli, repo } = await project();
  const args = [
    "run",
    "-",
    "--agent",
    "direct",
    "--at",
    "App.jsx:4",
    "--at",
    "../src/App.jsx:5:7",
    "--apply",
    "--json",
  ];
  const { stdout } = await cli.run(args, {
    cwd: path.join(repo.root, "src"),
    input: "text #1 Plans\nclass #2 +big\n",
  });
  expect(JSON.parse(stdout).status).toBe("applied");
  expect(repo.read("src/App.jsx")).toBe(APP.replace("Pricing", "Plans").replace("plain", "plain big"));
});

test("diff gives a pipe the exact bytes, and JSON loses none either", async () => {
  const code = `fs.writeFileSync("latin.txt", Buffer.from("caf\\xe9\\r\\n\\x1b[2J", "latin1")); fs.writeFileSync("z.bin", Buffer.from([0, 255, 1]))`;
  const { cli, repo } = await project({ config: { agents: [nodeProvider("bytes", code)] } });
  const { runId } = await cli.json("run", "Go", "--agent", "bytes");
  const stored = fs.readFileSync(path.join(repo.root, ".clicksmith/runs", runId, "diff.patch"));

  const { stdout } = await execa(process.execPath, [CLI_BIN, "diff"], {
    cwd: repo.root,
    encoding: "hex",
    stripFinalNewline: false,
  });
  expect(stdout).toBe(stored.toString("hex"));
  const { diff, encoding } = await cli.json("diff");
  expect(Buffer.from(diff, encoding)).toEqual(stored);
});

test("follow-up streams only its own turn, and an earlier turn can be read and applied", async () => {
  const script = [
    { when: "SECOND", steps: [{ write: "b.txt", content: "b\n" }, { say: "Made b." }] },
    { write: "a.txt", content: "a\n" },
    { say: "Made a." },
  ];
  const { cli, repo } = await project({ script });
  expect((await cli.run(["run", "FIRST"])).stderr).toContain("Made a.");
  const { stdout, stderr } = await cli.run(["follow-up", "SECOND"]);
  expect(stderr).toContain("Made b.");
  expect(stderr).not.toContain("Made a.");
  expect(stdout).toMatch(/a\.txt[^]*b\.txt/);
  expect(await cli.ok("logs")).toMatch(/Made a\.[^]*Made b\./);
  expect(await cli.ok("diff", "--turn", "1")).not.toContain("b.txt");

  await cli.ok("apply", "--turn", "1", "--no-commit");
  expect(git(repo.root, "status", "--porcelain", "--", ":!.clicksmith")).toBe("?? a.txt");
});

test("a detached run can be followed, canceled and discarded", async () => {
  const { cli } = await project({
    script: [{ write: "half.txt", content: "half\n" }, { say: "Thinking hard." }, { hang: true }],
  });
  const runId = (await cli.ok("run", "Go", "--detach")).trim();
  const following = cli.run(["logs", "-f", runId]);
  const output = listen(following);
  await expect.poll(() => output.stdout).toContain("Thinking hard.");
  expect(await cli.ok("show")).not.toContain("No file changed");

  expect(await cli.json("cancel")).toMatchObject({ status: "canceled", files: [{ path: "half.txt" }] });
  expect((await following).exitCode).toBe(0);
  await cli.ok("discard");
  expect(await cli.ok("ls")).toMatch(new RegExp(`${runId} +discarded +bot +1 `));
  const events = (await cli.ok("logs", "--json"))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(events).toContainEqual(expect.objectContaining({ type: "agent-done", canceled: true }));
});

test("a failed turn and a conflict each exit with 1 and say why", async () => {
  const { cli, repo, refusal } = await project();
  const failed = await cli.run(["run", "paint #1 red", "--agent", "direct", "--at", "src/App.jsx:5"]);
  expect(failed).toMatchObject({ exitCode: 1, stdout: "", stderr: expect.stringContaining("paint") });

  expect((await cli.run(EDIT)).stderr).toContain("clicksmith preview");
  await repo.commit({ "src/App.jsx": APP.replace("Buy", "Order") });
  expect(await refusal("apply")).toMatchObject({ exitCode: 1, code: "CONFLICT", conflicts: ["src/App.jsx"] });
  expect((await cli.json("ls", "-n", "1")).runs).toMatchObject([{ status: "apply-error" }]);
  // `direct` resolves no conflict.
  const shown = await cli.run(["show"]);
  expect(shown.stdout).toContain("Discard the run, and make the edit again");
  expect(shown.stdout + shown.stderr).not.toContain("follow-up");
});

test("a refusal names its way out as a flag alone", async () => {
  const { cli, repo } = await project();
  repo.write({ "notes.txt": "mine\n" });
  expect((await cli.run(EDIT)).stderr).toContain("start from them with --include-uncommitted.");
});

test("the checks' results are shown, and a failure can be handed to the agent", async () => {
  // It names no file, since an unconfined check waits for consent when the change edits a file that it names.
  const checks = { lint: "true", types: "ls | grep -q ^fix || { echo 'App.jsx(5,7): TS2322'; exit 1; }" };
  const script = [
    { when: "TS2322", steps: [{ write: "fixed.txt", content: "\n" }] },
    { write: "a.txt", content: "a\n" },
  ];
  const { cli } = await project({ script, config: { checks } });
  await cli.ok("consent");
  expect((await cli.run(["run", "Go"])).stderr).toMatch(
    /✓ lint[^]*✗ types failed\n +App\.jsx\(5,7\): TS2322/,
  );
  expect((await cli.run(["follow-up", "Fix this", "--with-failures"])).stderr).toContain("✓ types");
});

test("apply names what changed while a check ran, as `git show` takes it", async () => {
  const { cli, repo } = await project({ config: { checks: ["echo kept > notes.txt"] } });
  await cli.ok("consent");
  await cli.ok(...EDIT);
  const { stdout } = await cli.run(["apply"]);
  const [, name] = /while checks ran[^]*?(refs\S+:notes\.txt)/.exec(stdout);
  expect(git(repo.root, "show", name)).toBe("kept");
});

test("an unconfined check is held, with the command that allows it", async () => {
  const script = [{ write: "check.sh", content: "echo It ran; exit 1\n" }];
  const { cli } = await project({ script, config: { checks: { tests: "sh check.sh" } } });
  const env = { CLICKSMITH_BUBBLEWRAP: "0" };
  const { stderr } = await cli.run(["run", "Go"], { env });
  expect(stderr).toMatch(/\? tests held[^]*wait for your consent[^]*check\.sh/);
  const [, runId] = /clicksmith consent (\w+)/.exec(stderr);
  expect((await cli.run(["consent", runId], { env })).stderr).toMatch(/✗ tests failed\n +It ran/);
  await cli.ok("consent", "--withdraw");
  expect((await cli.run(["run", "Go"], { env })).stderr).toContain("tests held");
});

test("variants are listed with their cost stated, one has to be named, and only a hunk of it is applied", async () => {
  const reworded = APP.replace("App", "Plans").replace("Buy", "Try");
  const { cli, repo, refusal } = await project({
    script: [
      { when: "confident", steps: [{ fail: "No idea came." }] },
      { write: "src/App.jsx", content: reworded },
    ],
  });
  expect(await refusal("run", "Reword", "--variants", "5")).toMatchObject({ exitCode: 2 });
  const { stdout, stderr, exitCode } = await cli.run(["run", "Reword", "--variants", "3"]);
  expect([exitCode, stderr]).toEqual([
    0,
    expect.stringMatching(/^3 agents work at once\. That costs about 3 times/m),
  ]);
  expect(stdout).toMatch(/Subtle +plan-ready +1 [^]*Bold +error +0 .*No idea came[^]*Fresh +plan-ready/);
  const [, runId] = /^(\w+) +Subtle/m.exec(stdout);
  expect(await refusal("apply")).toMatchObject({
    exitCode: 2,
    error: expect.stringContaining(`${runId} (Subtle)`),
  });

  const listing = await cli.run(["diff", runId, "--hunks"]);
  await cli.ok("apply", runId, "--hunk", /(\w+) +line 5 \+1 -1/.exec(listing.stdout)[1]);
  expect(repo.read("src/App.jsx")).toBe(APP.replace("Buy", "Try"));
  expect((await cli.json("ls")).runs.map(({ status }) => status)).toEqual([
    "discarded",
    "discarded",
    "applied",
  ]);
});

test("an exact edit is queued behind an agent's turn", async () => {
  const wait = `fs.writeFileSync("new.txt", ""); setInterval(() => fs.existsSync("go") && (fs.rmSync("go"), process.exit()), 20)`;
  const { cli } = await project({ config: { agents: [nodeProvider("slow", wait)] } });
  const { sandbox } = await cli.json("run", "Go", "--agent", "slow", "--at", "src/App.jsx:5", "--detach");
  await cli.ok("follow-up", "text #1 Try", "--agent", "direct", "--queue");
  expect((await cli.run(["show"])).stdout).toMatch(/Queued\n +text #1 Try/);
  fs.writeFileSync(path.join(sandbox.path, "go"), "");
  await expect.poll(async () => (await cli.json("diff")).diff).toMatch(/new\.txt[^]*>Try</);
});

test("apply --branch prints how to publish it", async () => {
  const writer = nodeProvider("writer", `fs.writeFileSync("new.txt", "")`);
  const { cli, repo } = await project({ config: { agents: [writer] } });
  await cli.ok("run", "Go", "--agent", "writer");
  const { stdout, stderr } = await cli.run(["apply", "--branch", "feat/new"]);
  expect(stdout + stderr).toContain("git push -u origin feat/new");
  expect(git(repo.root, "branch", "--show-current").trim()).toBe("feat/new");
});

test("show prints the line that continues the conversation in the agent's own program", async () => {
  const [bot] = scriptedProviders({ bot: [{ write: "new.txt", content: "" }] }, scratch("scripts"));
  const { cli } = await project({
    config: { agents: [{ ...bot, resumeArgs: ["--resume", "{sessionId}"] }] },
  });
  await cli.ok("run", "Go", "--agent", "bot");
  const shown = await cli.ok("show");
  expect(shown).toMatch(/cd \S+ && .* --resume [\w-]+/);
  expect(shown).not.toContain("\n\n\n");
});
