import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { findProcesses } from "../../src/platform/process-table.js";
import { Launcher } from "../../src/process/launcher.js";
import { supervise } from "../../src/process/supervise.js";
import { createLogger } from "../../src/util/log.js";
import { testConfig } from "../helpers/config.js";
import { isAlive } from "../helpers/processes.js";
import { scratchFolder } from "../helpers/scratch.js";

function setUp(overrides = {}) {
  const cwd = scratchFolder();
  const config = testConfig(cwd, overrides);
  const launcher = new Launcher(config, createLogger("silent"));
  onTestFinished(() => launcher.close());
  const sh = (script, options = {}) =>
    launcher.launch({ command: "sh", args: ["-c", script], cwd, ...options });
  return { cwd, config, launcher, sh, records: path.join(config.userStateDir, "processes") };
}

const firstLine = async (stream) => String((await once(stream, "data"))[0]).trim();

test("keeps output for a reader that comes after the exit", async () => {
  const child = await setUp().sh("echo out; echo err >&2; exit 3");
  expect(await child.exited).toEqual({ exitCode: 3 });
  expect([await text(child.stdout), await text(child.stderr)]).toEqual(["out\n", "err\n"]);
});

test("has given a listener all the output when it settles", async () => {
  const child = await setUp().sh("head -c 3000000 /dev/zero");
  let bytes = 0;
  child.stdout.on("data", (chunk) => (bytes += chunk.length));
  await child.exited;
  expect(bytes).toBe(3_000_000);
});

test("does not settle before its caller has had the streams, however quick the process", async () => {
  const child = spawn("echo", ["quick"]);
  const ready = once(child, "close").then(() => new Promise((resolve) => setTimeout(resolve, 20)));
  const launched = supervise(child, { askToEnd() {}, async kill() {} }, ready, () => {});
  await ready;
  let output = "";
  launched.stdout.on("data", (chunk) => (output += chunk));
  await launched.exited;
  expect(output).toBe("quick\n");
});

test("closes stdin unless asked, and survives a write to a dead process", async () => {
  const { sh } = setUp();
  expect(await (await sh("cat")).exited).toEqual({ exitCode: 0 });
  const child = await sh("head -n 1", { stdin: "pipe" });
  child.stdin.write(`hello\n${"x".repeat(2_000_000)}`);
  expect(await text(child.stdout)).toBe("hello\n");
});

test("starts from the config's environment alone, without the token", async () => {
  const env = {
    PATH: process.env.PATH,
    CLICKSMITH_TOKEN: "t",
    CLAUDECODE: "1",
    GIT_DIR: "x",
    A: "a",
    B: "b",
  };
  const child = await setUp({ env }).sh("env", { env: { B: undefined, C: "c" } });
  const names = (await text(child.stdout)).match(/^\w+(?==)/gm).filter((name) => !/^(_|SHLVL)$/.test(name));
  expect(names.sort()).toEqual(["A", "C", "CLICKSMITH_PROCESS", "PATH", "PWD"]);
});

test("names the cause when a program cannot start", async () => {
  const { launcher, cwd, sh, records } = setUp();
  const launch = (command) => launcher.launch({ command, args: [], cwd });
  fs.writeFileSync(path.join(cwd, "plain"), "");
  fs.writeFileSync(path.join(cwd, "script"), "#!/no/such/shell\n", { mode: 0o755 });
  await expect(launch("no-such-program")).rejects.toMatchObject({ code: "AGENT_NOT_INSTALLED" });
  await expect(launch("./plain")).rejects.toThrow("not executable");
  await expect(launch("./script")).rejects.toThrow("interpreter");
  await expect(sh("true", { cwd: path.join(cwd, "gone") })).rejects.toMatchObject({ code: "BAD_CWD" });
  await expect(sh(`: ${"x".repeat(3_000_000)}`)).rejects.toMatchObject({ code: "TOO_LARGE" });
  await expect(sh("a\0b")).rejects.toMatchObject({ code: "AGENT_FAILED" });
  expect(fs.readdirSync(records)).toEqual([]);
});

describe("ending", () => {
  test("asks first", async () => {
    const child = await setUp().sh("trap 'exit 7' TERM; echo ready; while :; do sleep 0.05; done");
    await firstLine(child.stdout);
    expect(await child.end(60_000)).toEqual({ exitCode: 7 });
  });

  test("kills a group that does not listen", async () => {
    const child = await setUp().sh("trap '' TERM; sleep 600 & echo $!; wait");
    const pid = await firstLine(child.stdout);
    expect(await child.end(20)).toEqual({ signal: "SIGKILL" });
    expect(isAlive(pid)).toBe(false);
  });

  test.each(["env -i", "setsid"])("on Linux, ends a child left holding stdout by %s", async (how) => {
    const child = await setUp().sh(
      `${how} sh -c 'echo $$; touch up; exec sleep 600' & until [ -e up ]; do :; done`,
    );
    const pid = await text(child.stdout);
    expect(await child.exited).toEqual({ exitCode: 0 });
    expect(isAlive(pid)).toBe(false);
  });

  test("does not wait for ever on a holder that it cannot find", async () => {
    const child = await setUp().sh(
      "env -i setsid sh -c 'echo $$; touch up; exec sleep 600' & until [ -e up ]; do :; done",
    );
    process.kill(Number(await text(child.stdout)));
    expect(await child.exited).toEqual({ exitCode: 0 });
  });

  test("close ends everything, read or not, and refuses more", async () => {
    const { launcher, sh, records } = setUp();
    const child = await sh("yes");
    await launcher.close();
    expect(isAlive(child.pid)).toBe(false);
    expect(fs.readdirSync(records)).toEqual([]);
    await expect(sh("true")).rejects.toMatchObject({ code: "DAEMON_CLOSING" });
  });
});

describe("recovery", () => {
  test("ends what a killed daemon left", async () => {
    const { config, launcher, cwd, records } = setUp();
    const script = `
      const { Launcher } = await import(${JSON.stringify(new URL("../../dist/process/launcher.js", import.meta.url))});
      const launcher = new Launcher({ userStateDir: process.argv[1], env: process.env }, console);
      const args = ["-c", "setsid sleep 600 & echo $$ $!; exec env -i sleep 600"];
      (await launcher.launch({ command: "sh", args, cwd: "." })).stdout.pipe(process.stdout);`;
    const daemon = spawn(process.execPath, ["--input-type=module", "-e", script, config.userStateDir], {
      cwd,
    });
    const pids = (await firstLine(daemon.stdout)).split(" ");
    daemon.kill("SIGKILL");
    await once(daemon, "exit");
    expect(pids.map(isAlive)).toEqual([true, true]);

    await launcher.recover();
    expect(pids.map(isAlive)).toEqual([false, false]);
    expect(fs.readdirSync(records)).toEqual([]);
  });

  test("on Linux, finds a process that is in the midst of starting another program", async () => {
    const again = 'exec sh -c "$0" "$0"';
    const env = { ...process.env, CLICKSMITH_PROCESS: `exec-${process.pid}` };
    const child = spawn("sh", ["-c", again, again], { env });
    onTestFinished(() => void child.kill("SIGKILL"));
    let found = 0;
    for (let look = 0; look < 200; look++)
      found += (await findProcesses(undefined, env.CLICKSMITH_PROCESS)).length;
    // The kernel leaves a gap of microseconds. Without waiting out an `exec`, a good share of the looks miss.
    expect(found).toBeGreaterThanOrEqual(196);
  });

  test("spares a process that has only been given the same id, and its own", async () => {
    const { launcher, sh, records } = setUp();
    const own = await sh("sleep 600");
    const other = spawn("sleep", ["600"], { detached: true });
    onTestFinished(() => void other.kill());
    fs.writeFileSync(
      path.join(records, "old.json"),
      JSON.stringify({ v: 1, pid: other.pid, birth: "long ago" }),
    );
    fs.writeFileSync(path.join(records, "torn.json"), "{");

    await launcher.recover();
    expect([isAlive(other.pid), isAlive(own.pid)]).toEqual([true, true]);
    expect(fs.readdirSync(records).filter((name) => /^(old|torn)/.test(name))).toEqual([]);
  });
});
