// What a command takes when the user names no run, turn or part.
import { DaemonClient } from "@clicksmith/client";
import { expect, onTestFinished, test } from "vitest";
import { announceApp } from "../announce-app.js";
import { EDIT, git, project } from "./helpers.js";

test("a branch that was only read does not take the place of the user's own run", async () => {
  const { cli, repo } = await project();
  git(repo.root, "switch", "-qc", "theirs");
  repo.write({ "theirs.txt": "Theirs\n" });
  git(repo.root, "add", "-A");
  git(repo.root, "commit", "-qm", "Add theirs");
  git(repo.root, "switch", "-q", "-");
  const own = await cli.json(...EDIT);
  const theirs = await cli.json("diff", "theirs");

  expect((await cli.json("show")).runId).toBe(own.runId);
  for (const command of ["apply", "discard"])
    expect(await cli.run([command])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(theirs.runId),
    });
  expect((await cli.json("show", own.runId)).status).toBe("plan-ready");
  expect(await cli.ok("consent", theirs.runId)).toMatch(/open network[^]*\.env files/);
  expect((await cli.json("show")).runId).toBe(theirs.runId);
});

test("apply and follow-up take the turn and the part that the preview shows", async () => {
  const write = (name) => ({ write: name, content: "// Edited\n" });
  const { cli, repo } = await project({
    files: { "a.js": "", "b.js": "", "c.js": "", "d.js": "" },
    script: [
      { when: /^# Request\n\nBoth/, steps: [write("a.js"), write("b.js")] },
      { when: /^# Request\n\nAdd (\S+)/, steps: [write("{1}")] },
    ],
  });
  const { runId } = await cli.json("run", "Both");
  const client = await DaemonClient.discover({ cwd: repo.root });
  onTestFinished(() => client.close());
  await announceApp(client, repo.root);

  await cli.ok("preview", "--turn", "1", "--file", "a.js");
  expect((await cli.json("follow-up", "Add c.js")).files).toMatchObject([{ path: "a.js" }, { path: "c.js" }]);
  expect((await client.getPreview()).preview).toMatchObject({ turn: 2 });
  await cli.ok("follow-up", "Add d.js");

  await client.startPreview(runId, { turn: 2, files: ["c.js"] });
  expect((await cli.run(["apply"])).stderr).toContain("part of turn 2");
  expect(git(repo.root, "show", "--format=", "--name-only")).toBe("c.js");
});
