import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { listen, project } from "./helpers.js";

const script = [
  { when: /Run: (.*)/, steps: [{ shell: "{1}" }, { say: "Done." }] },
  {
    when: "Ask",
    steps: [{ ask: "Which colour?", options: ["Red", "Blue"] }, { say: "You chose {result}." }],
  },
  { when: "Hang", steps: [{ hang: true }] },
  { when: "Fail", steps: [{ fail: "Out of ideas" }] },
  { think: "Hmm." },
  { say: "Hello." },
];

test("an agent's whole life", async () => {
  const { cli, refusal } = await project({ script });
  expect(await cli.run(["agent", "run", "Greet me"])).toMatchObject({
    exitCode: 0,
    stdout: "Hello.\n",
    stderr: expect.stringContaining("Hmm."),
  });
  const [{ id, title }] = (await cli.json("agent", "ls")).agents;
  expect(title).toBe("Greet me");
  expect((await cli.json("agent", "send", id.slice(0, 5), "Again")).turn).toMatchObject({
    status: "completed",
    reply: "Hello.",
  });
  expect(await cli.run(["agent", "send", id, "Fail"])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("Out of ideas"),
  });
  expect(await cli.ok("agent", "mode", id, "acceptEdits")).toContain("* acceptEdits");

  await cli.ok("agent", "send", id, "Hang", "--detach");
  expect(await refusal("agent", "wait", "--timeout", "1")).toMatchObject({ exitCode: 1, code: "TIMEOUT" });
  expect((await cli.json("agent", "cancel")).status).toBe("idle");

  await cli.ok("agent", "rm", id);
  expect(await cli.json("agent", "ls", "--all")).toMatchObject({ agents: [], closed: [{ id }] });
  const resumed = await cli.json("agent", "resume", id);
  expect(await cli.ok("agent", "logs", resumed.id)).toMatch(
    /> Greet me[^]*Hello\.[^]*> Again[^]*Out of ideas[^]*Canceled/,
  );
  await cli.ok("agent", "rm", resumed.id, "--purge");
  expect(await cli.json("agent", "ls", "--all")).toEqual({ agents: [], closed: [] });
});

test.each(["allow", "deny"])(
  "with no terminal, a request is printed with the command to %s it",
  async (verb) => {
    const { cli, repo } = await project({ script });
    const running = cli.run(["agent", "run", "Run: touch made"]);
    const output = listen(running);
    await expect.poll(() => output.stderr).toContain("clicksmith agent deny");
    expect(output.stderr).toContain("    touch made\n");
    expect(await cli.ok("status")).toContain("touch made");

    await cli.ok(...new RegExp(`clicksmith (agent ${verb} .*)`).exec(output.stderr)[1].split(" "));
    expect(await running).toMatchObject({ exitCode: 0, stdout: "Done.\n" });
    expect(fs.existsSync(path.join(repo.root, "made"))).toBe(verb === "allow");
  },
);

test("a question needs its answer", async () => {
  const { cli, refusal } = await project({ script });
  const id = (await cli.ok("agent", "run", "Ask", "--detach")).trim();
  expect(await cli.ok("agent", "wait", id, "--until", "permission")).toMatch(
    /Which colour\?[^]*Blue[^]*--answer/,
  );
  expect(await refusal("agent", "allow", id)).toMatchObject({ exitCode: 2 });
  expect(await refusal("agent", "deny", id, "gone")).toMatchObject({ code: "PERMISSION_NOT_FOUND" });
  await cli.ok("agent", "allow", id, "--answer", "Blue");
  expect(await cli.ok("agent", "attach", id)).toMatch(/You chose .*Blue/);
});
