// A daemon that a command started lives for days, while shells, installs and folders change around it.
import { fork } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { DaemonClient } from "@clicksmith/client";
import { expect, onTestFinished, test } from "vitest";
import { isAlive } from "../../../../packages/core/test/helpers/processes.js";
import { locateDaemon } from "../../../../packages/discovery/src/index.js";
import { CLI_BIN, Cli } from "../../src/support/cli.js";
import { EDIT, git, nodeProvider, project, scratch } from "./helpers.js";

test("an agent gets the PATH and the keys of the command that starts it", async () => {
  const { cli } = await project({ config: { agents: [{ id: "late", command: "late-agent" }] } });
  await cli.run(["ls"], { env: { OLD_KEY: "revoked" } });
  const bin = scratch("bin");
  fs.writeFileSync(path.join(bin, "late-agent"), '#!/bin/sh\necho "[$NEW_KEY][$OLD_KEY]"\n', { mode: 0o755 });
  const env = { PATH: `${bin}${path.delimiter}${process.env.PATH}`, NEW_KEY: "fresh" };
  const { stdout } = await cli.run(["run", "Go", "--agent", "late", "--json"], { env });
  expect(JSON.parse(stdout).plan).toContain("[fresh][]");
});

test("a commit has the author of the command that applies, not of the one that started the daemon", async () => {
  const { cli, repo } = await project();
  await cli.run(EDIT, { env: { GIT_AUTHOR_NAME: "Inherited" } });
  await cli.ok("apply");
  expect(git(repo.root, "log", "-1", "--format=%an")).toBe(git(repo.root, "config", "user.name"));
});

test("a command's git identity ends with it, and so never enters a commit that the panel asks for", async () => {
  const { cli, repo } = await project();
  const env = { GIT_AUTHOR_NAME: "Passing", GIT_AUTHOR_DATE: "2001-01-01T00:00:00Z" };
  const { runId } = JSON.parse((await cli.run([...EDIT, "--json"], { env })).stdout);
  const client = await DaemonClient.discover({ cwd: repo.root });
  onTestFinished(() => client.close());
  await client.apply(runId);
  const author = () => git(repo.root, "log", "-1", "--format=%an %as");
  expect(author()).not.toMatch(/Passing|2001/);
  await cli.run(["revert"], { env });
  expect(author()).toBe("Passing 2001-01-01");
});

/** A daemon that runs from an install of its own. `install` replaces that with a build whose chunks have other names. */
async function installedDaemon(config = {}) {
  const { repo } = await project({ config });
  const installed = scratch("installed");
  const dist = path.join(installed, "dist");
  let build = 0;
  const install = () => {
    fs.rmSync(dist, { recursive: true, force: true });
    for (const name of ["dist", "package.json"])
      fs.cpSync(path.join(CLI_BIN, "../..", name), path.join(installed, name), { recursive: true });
    const suffix = `$1-${++build}.js`;
    const rename = (text: string) => text.replace(/(-[A-Z\d]{8})\.js/g, suffix);
    for (const name of [...fs.readdirSync(dist), "programs/direct.js", "programs/mcp.js"]) {
      if (!name.endsWith(".js")) continue;
      const code = fs.readFileSync(path.join(dist, name), "utf8");
      fs.rmSync(path.join(dist, name));
      fs.writeFileSync(path.join(dist, rename(name)), rename(code));
    }
  };
  install();
  const cli = new Cli(repo.root, { bin: path.join(installed, "dist/bin.js") });
  onTestFinished(() => cli.stop());
  // On a port that no other test's daemon will ask for.
  const settings = JSON.stringify({ port: 0, cwd: repo.root });
  await once(fork(path.join(installed, "dist/background.js"), [settings], { execArgv: [] }), "message");
  return { repo, cli, install };
}

test("a daemon that a dev server keeps through an upgrade says what to do when it misses a file", async () => {
  const { repo, cli, install } = await installedDaemon({
    agents: [{ id: "unloaded", driver: "acp", command: "true" }],
  });
  await cli.ok(...EDIT);
  const { confinement } = await cli.json("show");
  const client = await DaemonClient.discover({ cwd: repo.root, live: false });
  onTestFinished(() => client.close());
  await client.call("registerApp", {
    url: "http://localhost:1",
    port: 1,
    pid: process.pid,
    hotPreviews: true,
    secondServer: "off",
    configFiles: [],
    launch: { command: "false", args: [], cwd: repo.root, env: {}, tls: false },
  });
  install();
  const advice = /upgrade.*`clicksmith stop`/;
  const { stdout } = await cli.run(["run", "Go", "--agent", "unloaded", "--json"]);
  // With no bubblewrap the driver is loaded at submit, so no run is made.
  const failure = confinement === "bubblewrap" ? { status: "error" } : { code: "DAEMON_OUTDATED" };
  expect(JSON.parse(stdout)).toMatchObject({ ...failure, error: expect.stringMatching(advice) });
  const { url, token } = locateDaemon(repo.root, "");
  const headers = { authorization: `Bearer ${token}` };
  const answer = await fetch(`${url}/mcp/agents`, { method: "POST", headers });
  expect(await answer.json()).toMatchObject({
    code: "DAEMON_OUTDATED",
    error: expect.stringMatching(advice),
  });

  await cli.ok("stop");
  await cli.ok(...EDIT);
});

test("a daemon that was never used before an upgrade is replaced", async () => {
  const { cli, install } = await installedDaemon();
  const { pid } = await cli.json("status");
  install();
  await cli.ok(...EDIT);
  expect((await cli.json("status")).pid).not.toBe(pid);
});

test("after an upgrade a busy daemon finishes, and an idle one is replaced, on its port if that is free", async () => {
  const { cli, install } = await installedDaemon({
    agents: [nodeProvider("sleeper", "setInterval(() => {}, 1000)")],
  });
  await cli.ok("run", "Go", "--agent", "sleeper", "--detach");
  const before = await cli.json("status");

  install();
  await cli.ok("cancel");
  expect((await cli.json("status")).pid).toBe(before.pid);
  expect((await cli.json("show")).status).toBe("canceled");
  const after = await cli.json("status");
  expect(after.pid).not.toBe(before.pid);
  expect(after.url).toBe(before.url);
  await cli.ok("ls");
  expect((await cli.json("status")).pid).toBe(after.pid);

  install();
  const { hostname, port } = new URL(after.url);
  const squatter = net.createServer((socket) => socket.destroy());
  const squat = () => squatter.listen(Number(port), hostname);
  squatter.on("error", () => setTimeout(squat, 1));
  onTestFinished(() => void squatter.close());
  await Promise.all([cli.ok("ls"), new Promise((resolve) => squat().once("listening", resolve))]);
  expect((await cli.json("status")).url).not.toBe(after.url);
});

test.each(["project", "state folder"])(
  "it ends when its %s is moved, and makes no folder there",
  async (name) => {
    const { repo } = await project();
    const cli = new Cli(repo.root);
    await cli.ok(...EDIT);
    const { pid, log } = await cli.json("status");
    const folder = name === "project" ? repo.root : path.dirname(log);
    fs.renameSync(folder, `${folder}-moved`);
    await expect.poll(() => isAlive(pid)).toBe(false);
    expect(fs.existsSync(folder)).toBe(false);
    // The project's own clean-up runs a command in it.
    fs.renameSync(`${folder}-moved`, folder);
  },
);
