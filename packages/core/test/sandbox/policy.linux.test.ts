import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { ensureToken, locateProject } from "@clicksmith/discovery";
import { describe, expect, onTestFinished, test } from "vitest";
import { probeConfinement } from "../../src/process/confinement/probe.js";
import { namedPaths } from "../../src/process/named-paths.js";
import { testConfig } from "../helpers/config.js";
import { envWithBubblewrap, OLD_BUBBLEWRAP, startSandboxes, userState } from "../helpers/sandboxes.js";
import { git, readTree, scratchFolder, scratchRepo, writeFiles } from "../helpers/scratch.js";

/** Scripts that print the paths, among those given, that can be written or read. */
const writable = (paths) =>
  paths.map((file) => `if (echo x >> '${file}') 2>/dev/null; then echo '${file}'; fi`).join("\n");
const readable = (paths) =>
  paths.map((file) => `if grep -qs . '${file}'; then echo '${file}'; fi`).join("\n");

describe("the probe", () => {
  const probe = (overrides) => probeConfinement(testConfig(scratchRepo(), overrides));

  test.each([
    ["it works", {}, { confines: true, overlays: true }],
    ["it is turned off", { bubblewrap: false }, { confines: false, reason: /turned off/ }],
    ["it is missing", { env: { PATH: "/nowhere" } }, { confines: false, reason: /not installed/ }],
    ["it is old", OLD_BUBBLEWRAP, { confines: true, overlays: false, reason: /Unknown option/ }],
    [
      "namespaces are refused",
      "echo 'bwrap: No permissions' >&2; exit 1",
      { confines: false, reason: /No permissions/ },
    ],
    [
      "it confines nothing",
      'while [ "$1" != /bin/sh ]; do shift; done; exec "$@"',
      { confines: false, reason: /forbidden/ },
    ],
  ])("finds that %s", async (_, given, { reason, ...support }) => {
    const found = await probe(typeof given === "string" ? { env: envWithBubblewrap(given) } : given);
    expect(found).toMatchObject(support);
    expect(found.reason ?? "none").toMatch(reason ?? /^none$/);
  });
});

test("only the sandbox, a private /tmp, the provider's state and the writable list can be written", async () => {
  const root = scratchRepo({ ".gitignore": "node_modules\n" });
  const home = scratchFolder("home");
  writeFiles(root, { "node_modules/dep/index.js": "" });
  writeFiles(home, { ".gitconfig": "", ".agent/settings.json": "{}" });
  const { start, sh, config } = await startSandboxes(root, {
    env: { ...process.env, HOME: home },
    projectConfig: { writable: ["~/shared"] },
  });
  const [sandbox, other] = [await start(), await start()];
  const before = userState(root);
  const temp = `/tmp/${sandbox.runId}`;
  const open = ["file", temp, `${home}/shared/x`, `${home}/.agent/history`, `${home}/new/x`];
  const shut = [
    "x",
    ".gitignore",
    "node_modules/x",
    ".clicksmith/agents.config.json",
    ".clicksmith/worktrees/x",
    ...[
      "x",
      "config",
      "hooks/pre-commit",
      "objects/x",
      "refs/heads/x",
      `worktrees/clicksmith-${sandbox.runId}/x`,
    ].map((name) => `.git/${name}`),
    `.git/clicksmith/sandboxes/${sandbox.runId}/index`,
    `${sandbox.info.path}/.git`,
    `${other.info.path}/x`,
    `${config.userStateDir}/x`,
    ...[".gitconfig", ".profile", ".agent/settings.json", ".agent/hooks/x"].map((name) => `${home}/${name}`),
  ].map((name) => path.resolve(root, name));

  const state = [
    "~/.agent",
    "${UNSET:-~/new}/",
    "~/missing.json",
    "!~/.agent/settings.json",
    "!~/.agent/hooks/",
  ];
  expect((await sh(sandbox, writable([...open, ...shut]), { writable: state })).split("\n")).toEqual(open);
  expect(fs.existsSync(temp)).toBe(false);
  expect(userState(root)).toEqual(before);
});

test("tokens, other processes and the main tree's secrets cannot be read", async () => {
  const root = scratchRepo({ ".gitignore": ".env*\nkeys/\n" });
  const { start, sh, config } = await startSandboxes(root);
  const stateDirs = [config.userStateDir, locateProject({ cwd: scratchRepo() }).userStateDir];
  for (const folder of stateDirs) ensureToken(folder);
  writeFiles(config.userStateDir, { "mcp.json": "{}" });
  const sandbox = await start();
  writeFiles(root, { ".env": "KEY=1", "keys/id": "key", ".clicksmith/runs/r/bundle.json": "{}" });

  const shown = [`${config.userStateDir}/mcp.json`, `${root}/.clicksmith/runs/r/bundle.json`];
  const hidden = [
    ...stateDirs.map((folder) => `${folder}/token`),
    `${root}/.env`,
    `${root}/keys/id`,
    `/proc/${process.pid}/environ`,
    `/proc/1/root${root}/.env`,
  ];
  // Even a user who opens the folder above the state folder does not open that.
  const options = { readable: [shown[0]], writable: [process.env.XDG_STATE_HOME] };
  expect((await sh(sandbox, readable([...shown, ...hidden]), options)).split("\n")).toEqual(shown);
});

test("a socket in the session's runtime folder is out of reach, unless `writable` names that", async () => {
  const runtime = scratchFolder("run");
  const server = http.createServer().listen(`${runtime}/bus`);
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const { start, sh } = await startSandboxes(scratchRepo(), {
    env: { ...process.env, XDG_RUNTIME_DIR: runtime },
  });
  const sandbox = await start();
  const script = `const say = (word) => { console.log(word); process.exit() };
    net.connect("${runtime}/bus").on("connect", () => say("reached")).on("error", ({ code }) => say(code))`;
  const connect = (options) =>
    sh(sandbox, "", { command: process.execPath, args: ["-e", script], ...options });
  expect(await connect({})).toBe("ENOENT");
  expect(await connect({ env: { XDG_RUNTIME_DIR: undefined } })).toBe("ENOENT");
  expect(await connect({ writable: ["${XDG_RUNTIME_DIR}"] })).toBe("reached");
});

test("a link that an earlier process left leads no mount astray", async () => {
  const root = scratchRepo({ ".gitignore": ".env\nnode_modules\n", "pkg/a.js": "" });
  writeFiles(root, { ".env": "KEY=1", "pkg/node_modules/dep.js": "dep" });
  const { start, sh, config } = await startSandboxes(root);
  ensureToken(config.userStateDir);
  const sandbox = await start();
  const [state, elsewhere] = [scratchFolder(), scratchFolder()];
  const token = `${config.userStateDir}/token`;
  fs.rmSync(path.join(sandbox.info.path, "pkg"), { recursive: true });
  fs.symlinkSync(elsewhere, path.join(sandbox.info.path, "pkg"));
  fs.symlinkSync(`${root}/.env`, path.join(sandbox.info.path, "agent.js"));
  fs.symlinkSync(token, `${state}/settings.json`);

  const args = ["-c", readable([token, `${root}/.env`]), path.join(sandbox.info.path, "agent.js")];
  expect(
    await sh(sandbox, "", { args, readable: [args[2]], writable: [state, `!${state}/settings.json`] }),
  ).toBe("");
  expect(fs.readdirSync(elsewhere)).toEqual([]);
});

test("programs in the main tree, its node_modules and /tmp still run", async () => {
  const root = scratchRepo({
    ".gitignore": "node_modules\n.venv\n.env\n",
    "web/a": "",
    "tools/word.js": "module.exports = 'tools'",
    "tools/agent.js": "console.log(require('./word.js'))",
  });
  const temp = fs.mkdtempSync("/tmp/clicksmith-");
  onTestFinished(() => fs.rmSync(temp, { recursive: true }));
  writeFiles(root, {
    "web/node_modules/helper/main.js": "console.log(require('word'))",
    "web/node_modules/word/index.js": "module.exports = 'helper'",
    "node_modules/.bin/local": "#!/bin/sh\necho local",
    ".venv/bin/tool": '#!/bin/sh\ncat "$(dirname "$0")/../lib/word"',
    ".venv/lib/word": "tool",
    "tools/.env": "KEY=1",
    ".env": "KEY=1",
  });
  writeFiles(temp, { "agent.js": "console.log(require('./word.js'))", "word.js": "module.exports = 'temp'" });
  for (const name of [".venv/bin/tool", "node_modules/.bin/local"])
    fs.chmodSync(path.join(root, name), 0o755);
  const { start, sh } = await startSandboxes(root, {
    env: { ...process.env, PATH: `${root}/.venv/bin:${process.env.PATH}` },
  });
  const sandbox = await start();
  const entry = (script) => ({ command: process.execPath, args: [script] });
  const node = (script) => sh(sandbox, "", { ...entry(script), readable: namedPaths(entry(script)) });
  expect(await node(`${root}/tools/agent.js`)).toBe("tools");
  const named = [`${root}/tools/agent.js`, `${root}/agent.js`].flatMap((script) => namedPaths(entry(script)));
  expect(
    await sh(sandbox, readable([`${root}/tools/.env`, `${root}/.env`, `${root}/.gitignore`]), {
      readable: named,
    }),
  ).toBe("");
  expect(await node(`${root}/web/node_modules/helper/main.js`)).toBe("helper");
  expect(await node(`${temp}/agent.js`)).toBe("temp");
  expect(await sh(sandbox, "tool")).toBe("tool");
  expect(await sh(sandbox, "", { command: "node_modules/.bin/local", args: [] })).toBe("local");
  await expect(sh(sandbox, "", { command: "no-such-program" })).rejects.toMatchObject({
    code: "AGENT_NOT_INSTALLED",
  });
});

test("loopback stays open, and confinement can be nested", async () => {
  const server = http.createServer((_, response) => response.end("reached")).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const { start, sh } = await startSandboxes(scratchRepo());
  const fetching = `fetch("http://127.0.0.1:${server.address().port}").then((r) => r.text()).then(console.log)`;
  const script = `bwrap --ro-bind / / --unshare-user '${process.execPath}' -e '${fetching}'`;
  expect(await sh(await start(), script)).toBe("reached");
});

test("in place, the working files can be written, but not git's, ours or a secret", async () => {
  const root = scratchRepo({ ".gitignore": ".env*\n", ".worktreeinclude": ".env.test\n" });
  writeFiles(root, { ".env": "KEY=1", ".env.test": "KEY=test", ".clicksmith/.gitignore": "*" });
  const { start, sh } = await startSandboxes(root);
  const sandbox = await start({ isolation: "inplace" });
  expect(
    await sh(sandbox, writable(["a.txt", ".git/config", ".clicksmith/agents.config.json", ".env"])),
  ).toBe("a.txt");
  expect(await sh(sandbox, readable([".env", ".env.test"]))).toBe(".env.test");
  expect(await sh(sandbox, "git status --short")).toBe("?? a.txt");
  expect(git(root, "status", "--short")).toBe("?? a.txt");
});

describe("a confined process", () => {
  const launch = async (script) => {
    const { start, launcher } = await startSandboxes(scratchRepo());
    const { policy } = await start();
    const child = await launcher.launch({ command: "sh", args: ["-c", script], cwd: policy.root, policy });
    await once(child.stdout, "data");
    return { child, files: policy.root };
  };

  test("gets its grace", async () => {
    const { child, files } = await launch(
      "trap 'sleep 0.1; echo saved > a.txt; exit 7' TERM; echo up; while :; do sleep 0.05; done",
    );
    expect(await child.end(60_000)).toEqual({ exitCode: 7 });
    expect(readTree(files)).toEqual({ "a.txt": "saved\n" });
  });

  test("is killed if it does not listen", async () => {
    const { child } = await launch("trap '' TERM; echo up; sleep 600");
    expect(await child.end(20)).toEqual({ signal: "SIGKILL" });
  });

  test("takes all that it started with it, and its signal is told", async () => {
    const { child } = await launch("env -i setsid sleep 600 & echo up; kill -SEGV $$");
    await text(child.stderr);
    expect(await child.exited).toEqual({ signal: "SIGSEGV" });
  });
});
