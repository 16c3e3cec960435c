import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { EDIT, git, project } from "./helpers.js";

const ENTER = "\r";
const DOWN = "\u001b[B";
const CTRL_C = "\u0003";

test("prompts answer a permission and a question, and an early Enter answers nothing", async () => {
  const script = [
    { shell: "touch first" },
    { shell: "touch second" },
    { ask: "Which colour?", options: ["Red", "Blue"] },
    { say: "You chose {result}." },
  ];
  const { repo, terminal } = await project({ script });
  const session = terminal(["agent", "run", "Go"]);
  session.type(ENTER);
  await expect.poll(session.text).toMatch(/touch first[^]*Allow it\?/);
  session.type(DOWN.repeat(3) + ENTER);
  await expect.poll(session.text).toMatch(/Denied[^]*touch second[^]*Allow it\?/);
  session.type(ENTER);
  await expect.poll(session.text).toMatch(/Which colour\?[^]*Something else/);
  session.type(DOWN + ENTER);

  expect(await session.exitCode).toBe(0);
  expect(session.text()).toMatch(/Answered[^]*You chose .*Blue/);
  expect(["first", "second"].map((file) => fs.existsSync(path.join(repo.root, file)))).toEqual([false, true]);
});

test("a question takes several choices, and the user's own words beside them", async () => {
  const { terminal } = await project({
    script: [
      { ask: "Which sizes?", options: ["Small", "Medium", "Large"], multiSelect: true },
      { say: "Got {result}." },
    ],
  });
  const session = terminal(["agent", "run", "Go"]);
  await expect.poll(session.text).toMatch(/Which sizes\?[^]*Something else/);
  session.type(` ${DOWN}${DOWN} ${DOWN} ${ENTER}`);
  await expect.poll(session.text).toContain("Your answer");
  session.type(`Huge${ENTER}`);
  expect(await session.exitCode).toBe(0);
  expect(session.text()).toContain("Got Small, Large, Huge.");
});

test("the request of an agent's child is a prompt too, which says who asks", async () => {
  const { repo, cli, terminal } = await project({
    script: [
      { when: "Child's task", steps: [{ shell: "touch by-child" }] },
      { mcp: "create_agent", input: { cwd: ".", title: "Helper", initialPrompt: "Child's task" } },
      { mcp: "wait_for_agent", input: { agentId: "{result.agentId}" } },
      { hang: true },
    ],
  });
  const client = await cli.client();
  const mcpServers = { agents: { url: `${client.url}/mcp/agents` } };
  const { id } = await client.createAgent({ provider: "bot", cwd: repo.root, mcpServers });
  const session = terminal(["agent", "send", id, "Go"]);
  await expect.poll(session.text).toMatch(/Helper[^]*asks to use Bash[^]*touch by-child[^]*Allow it\?/);
  session.type(ENTER);
  await expect.poll(() => fs.existsSync(path.join(repo.root, "by-child"))).toBe(true);
  session.type(CTRL_C);
  expect(await session.exitCode).toBe(1);
});

test("a prompt goes away when the request is answered elsewhere, and attach talks on", async () => {
  const { cli, terminal } = await project({
    script: [{ when: "More", steps: [{ say: "Gladly." }] }, { shell: "true" }, { say: "Done." }],
  });
  const id = (await cli.ok("agent", "run", "Go", "--detach")).trim();
  const session = terminal(["agent", "attach"]);
  await expect.poll(session.text).toContain("Allow it?");
  await cli.ok("agent", "allow", id);
  await expect.poll(session.text).toMatch(/Done\.[^]*Your message/);
  session.type(`More${ENTER}`);
  await expect.poll(session.text).toMatch(/Gladly\.[^]*Your message/);
  session.type(ENTER);
  expect(await session.exitCode).toBe(0);
});

test("Ctrl-C during a slow hook cancels the apply, and nothing is committed", async () => {
  const { cli, repo, terminal } = await project();
  await cli.ok(...EDIT);
  const head = git(repo.root, "rev-parse", "HEAD");
  const hook = path.join(repo.root, ".git/hooks/pre-commit");
  fs.mkdirSync(path.dirname(hook), { recursive: true });
  fs.writeFileSync(hook, "#!/bin/sh\nsleep 600\n", { mode: 0o755 });
  const session = terminal(["apply", "--trust-hooks"]);
  await expect.poll(async () => (await cli.json("show")).status).toBe("applying");
  session.type(CTRL_C);
  expect(await session.exitCode).toBe(1);
  expect(session.text()).toContain("nothing was changed");
  expect([git(repo.root, "rev-parse", "HEAD"), git(repo.root, "status", "--short")]).toEqual([head, ""]);
  await cli.ok("apply", "--no-verify");
});

test("Ctrl-C cancels a run and shows its patch so far", async () => {
  const { cli, terminal } = await project({
    script: [{ write: "half.txt", content: "half\n" }, { say: "Stuck.\n" }, { hang: true }],
  });
  const session = terminal(["run", "Go"]);
  await expect.poll(session.text).toContain("Stuck.");
  session.type(CTRL_C);
  expect(await session.exitCode).toBe(1);
  expect(session.text()).toMatch(/\+half[^]*Canceled\./);
  expect((await cli.json("show")).status).toBe("canceled");
});

test.each(["idle", "permission"])(
  "Ctrl-C leaves a wait until %s with a failure, and the agent works on",
  async (until) => {
    const { cli, terminal } = await project({ script: [{ hang: true }] });
    await cli.ok("agent", "run", "Go", "--detach");
    const session = terminal(["agent", "wait", "--until", until]);
    await expect.poll(session.text).toContain("Working");
    session.type(CTRL_C);
    expect(await session.exitCode).toBe(1);
    expect((await cli.json("agent", "ls")).agents).toMatchObject([{ status: "running" }]);
  },
);

test("an agent's text never reaches the terminal as control sequences", async () => {
  const evil = "\u001b]52;c;ZXZpbA==\u0007\u009b2J\u202e";
  const script = [
    { think: evil },
    { todo: [evil] },
    { tool: evil },
    { write: `a${evil}.txt`, content: `${evil}\n` },
    { say: evil },
  ];
  const { terminal } = await project({ script });
  for (const args of [
    ["run", `Go ${evil}`],
    ["ls"],
    ["show"],
    ["diff"],
    ["logs"],
    ["agent", "logs"],
    ["show", "--json"],
    ["show", evil],
  ]) {
    const session = terminal(args);
    await session.exitCode;
    expect(session.raw()).toContain("]52;c;ZXZpbA==");
    for (const control of ["\u001b]", "\u0007", "\u009b", "\u202e"])
      expect(session.raw()).not.toContain(control);
  }
});

test("a terminal gets colours, unless NO_COLOR is set", async () => {
  const { cli, terminal } = await project();
  await cli.ok(...EDIT);
  const [coloured, plain] = [terminal(["diff"]), terminal(["diff"], { NO_COLOR: "1" })];
  await Promise.all([coloured.exitCode, plain.exitCode]);
  expect(coloured.raw()).toContain('\u001b[32m+      <button className="plain">Buy now');
  expect(plain.raw()).not.toContain("\u001b");
  expect(plain.text()).toBe(coloured.text());
});
