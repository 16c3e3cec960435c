import fs from "node:fs";
import path from "node:path";
import { DaemonClient } from "@clicksmith/client";
import { expect, test } from "vitest";
import { processesWith } from "../../../../packages/core/test/helpers/processes.js";
import { commandIn, git, listen, nodeProvider, project, scratch } from "./helpers.js";

test("commands that start the daemon at once share one, and stop leaves no process", async () => {
  const tag = path.basename(scratch("sleeper"));
  const { cli, repo } = await project({
    config: { agents: [nodeProvider("sleeper", `console.log("${tag}"); setInterval(() => {}, 1000)`)] },
  });
  await Promise.all([cli.ok("ls"), cli.ok("ls"), cli.ok("agent", "ls")]);
  expect(processesWith(repo.root)).toHaveLength(1);
  const status = await cli.json("status");
  expect(status).toMatchObject({ running: true, repoRoot: repo.root });
  expect(status.log.startsWith(process.env.XDG_STATE_HOME) || process.platform !== "linux").toBe(true);
  expect(fs.existsSync(status.log)).toBe(true);

  await cli.ok("run", "Go", "--agent", "sleeper", "--detach");
  await expect.poll(() => cli.ok("logs")).toContain(tag);
  expect(await cli.json("stop")).toEqual({ stopped: true });
  expect([...processesWith(tag), ...processesWith(repo.root)]).toEqual([]);
  expect(await cli.json("stop")).toEqual({ stopped: false });
});

test("after kill -9 the next command starts another daemon", async () => {
  const { cli, repo } = await project();
  await cli.ok("ls");
  const { pid } = await cli.json("status");
  process.kill(pid, "SIGKILL");
  await expect.poll(() => processesWith(repo.root)).toEqual([]);
  await cli.ok("ls");
  expect((await cli.json("status")).pid).not.toBe(pid);
});

test("a daemon in the foreground refuses a second one, and ends cleanly on SIGTERM", async () => {
  const { cli, refusal } = await project();
  const daemon = cli.run(["daemon", "--port", "0"]);
  const output = listen(daemon);
  await expect.poll(() => output.stdout).toContain("listens at http://127.0.0.1:");
  expect(await refusal("daemon", "--port", "0")).toMatchObject({ exitCode: 1, code: "DAEMON_RUNNING" });
  daemon.kill("SIGTERM");
  expect((await daemon).exitCode).toBe(0);
  expect(await cli.json("status")).toMatchObject({ running: false });
});

test("open prints a link that pairs, and unpair revokes it", async () => {
  const { cli } = await project();
  const link = new URL(await cli.ok("open", "http://localhost:5173/pricing", "--no-open"));
  const { credential } = await new DaemonClient({ url: link.origin }).pair({ code: link.hash.slice(1) });
  const browser = new DaemonClient({ url: link.origin, authHeader: `Bearer ${credential}` });
  expect(await browser.listRuns()).toEqual({ runs: [] });

  const [{ id, origin }] = (await cli.json("pairings")).pairings;
  expect(origin).toBe("http://localhost:5173");
  expect(await cli.json("unpair", id.slice(0, 4))).toEqual({ revoked: [id] });
  await expect(browser.listRuns()).rejects.toMatchObject({ code: "UNAUTHORIZED" });
});

test("a run's agent is told that the command is not for it", async () => {
  const { cli } = await project();
  for (const command of ["apply", "token", "trust"]) {
    const { stdout } = await cli.run([command, "--json"], { env: { CLICKSMITH_RUN_ID: "abc" } });
    expect(JSON.parse(stdout).code).toBe("FORBIDDEN");
  }
});

test("the loop works in a folder with spaces and another script in its name", async () => {
  const root = path.join(scratch(), "mein Café 応用");
  fs.mkdirSync(root);
  fs.writeFileSync(path.join(root, "ü b.html"), "\uFEFF<main>\r\n  <p>Old</p><p>Two</p>\r\n</main>\r\n");
  for (const args of [
    ["init", "-q"],
    ["add", "."],
    ["commit", "-qm", "Start"],
  ])
    git(root, ...args);
  await commandIn(root).cli.ok("run", "text #1 Neu", "--agent", "direct", "--at", "ü b.html:2:13", "--apply");
  expect(fs.readFileSync(path.join(root, "ü b.html"), "utf8")).toBe(
    "\uFEFF<main>\r\n  <p>Old</p><p>Neu</p>\r\n</main>\r\n",
  );
});
