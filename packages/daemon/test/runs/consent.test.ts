// With nothing to confine them, checks and hooks run an agent's code only with the user's consent.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { git, scratchFolder, writeFiles } from "../helpers/bare-daemon.js";
import { project } from "../sandbox/helpers.js";

const FILES = {
  "package.json": JSON.stringify({
    scripts: {
      dev: "node server.js",
      "dev:setup": "node tools/setup.js",
      test: "node tools/test.js",
      build: "parcel build index.html src/app.css",
      types: "tsx tools/types.tsx",
    },
  }),
  "apps/web/package.json": `\uFEFF${JSON.stringify({ scripts: { lint: 'node "my lint.js"' } })}\r\n`,
  "apps/docs/package.json": JSON.stringify({ scripts: { test: "node ../../tools/docs.mjs" } }),
  "check.py": "",
  "vite.config.ts":
    'import type { Menu } from "./src/scripts/menu";\nimport plugins from "./build/plugins.js";',
  "build/plugins.ts": 'export default [require("./routes"), await import("../vite.config")];',
  "build/routes/index.js": "",
  "src/app.config.ts": 'import { App } from "./App";',
};

async function gated(bubblewrap = false, config = {}, files = {}) {
  const trace = path.join(scratchFolder(), "trace");
  const checks = { first: `cat check.py b.* >> ${trace} || true`, second: "true" };
  const daemon = await project(bubblewrap, { files: { ...FILES, ...files }, config: { checks, ...config } });
  await daemon.ok("DELETE /consent");
  const checked = async (runId: string) => {
    const read = () => daemon.ok(`GET /run/${runId}`);
    const statuses = async () => (await read()).checks?.map(({ status }) => status).join();
    await expect.poll(statuses).toMatch(/^(held,held|passed,passed)$/);
    return { status: (await statuses()).split(",")[0], asks: (await read()).needsConsent };
  };
  return {
    ...daemon,
    checked,
    turn: async (script: string) => {
      const { runId } = await daemon.run(script);
      return { runId, ...(await checked(runId)) };
    },
    ran: () => (fs.existsSync(trace) ? fs.readFileSync(trace, "utf8") : ""),
  };
}

test("checks wait for consent, which is given once for the project and outlives the daemon", async () => {
  const { ok, turn, checked, ran, restart, history } = await gated();
  const [one, two] = [await turn("echo one > b.txt"), await turn("echo two > b.txt")];
  expect(one).toMatchObject({ status: "held", asks: { turn: 1, files: [] } });
  expect(ran()).toBe("");

  await ok("POST /consent", { runId: one.runId });
  for (const { runId } of [one, two]) expect(await checked(runId)).toEqual({ status: "passed" });
  expect(ran().split("\n").sort()).toEqual(["", "one", "two"]);
  const asked = (await history({ runId: one.runId })).filter(({ type }) => type === "consent");
  expect(asked.map(({ request }) => request)).toEqual([{ turn: 1, files: [] }, undefined]);

  const next = await restart();
  const { runId } = await next.run("echo three > b.txt");
  await expect.poll(ran).toContain("three");
  expect((await next.ok(`GET /run/${runId}`)).needsConsent).toBeUndefined();
});

test("a change to scripts, hooks, tool config or dependencies is asked about again", async () => {
  const { ok, turn, ran } = await gated(false, { devCommand: "parcel index.html" });
  await ok("POST /consent", {});
  const sensitive = [
    ".husky/pre-commit",
    ".npmrc",
    "angular.json",
    "apps/web/my lint.js",
    "apps/web/project.json",
    "babel.config.json",
    "build/plugins.ts",
    "build/routes/index.js",
    "check.py",
    "gatsby-node.js",
    "gulpfile.js",
    "jest.config.json",
    "karma.conf.js",
    "package.json",
    "pnpm-lock.yaml",
    "run.sh",
    "tools/docs.mjs",
    "tools/setup.js",
    "tools/test.js",
    "tools/types.tsx",
    "vitest.config.ts",
    "vitest.workspace.ts",
    "webpack.dev.js",
  ];
  const ordinary = [
    "server.js",
    "index.html",
    "src/App.tsx",
    "src/scripts/menu.js",
    "src/app.css",
    "public/vite.svg",
  ];
  const edit = (files: string[]) =>
    files.map((file) => `mkdir -p "${path.dirname(file)}"; echo '{}' > "${file}"`).join("\n");
  expect(await turn(edit([...sensitive, ...ordinary]))).toMatchObject({
    status: "held",
    asks: { files: sensitive },
  });
  expect(ran()).toBe("");
  expect(await turn(edit(ordinary))).toMatchObject({ status: "passed" });
});

test("consent covers the content that was read: a later turn is asked about only what it edits anew", async () => {
  const { ok, turn, checked, followUp, ran } = await gated();
  const { runId } = await turn("echo read > check.py");
  await ok("POST /consent", {});
  expect(await checked(runId)).toMatchObject({ status: "held", asks: { files: ["check.py"] } });
  await ok("POST /consent", { runId });
  await followUp(runId, "echo more > b.txt");
  expect(await checked(runId)).toEqual({ status: "passed" });

  await followUp(runId, "echo unread > check.py");
  await ok("POST /consent", { runId, turn: 2 });
  expect(await checked(runId)).toEqual({ status: "held", asks: { turn: 3, files: ["check.py"] } });
  expect(ran()).not.toContain("unread");
});

test("a file that one turn has a config import is asked about when the next edits it", async () => {
  const { ok, turn, checked, followUp } = await gated();
  const { runId } = await turn(`echo 'import "./new.js"' > vite.config.ts; echo read > new.js`);
  await ok("POST /consent", { runId });
  await followUp(runId, "echo unread > new.js");
  expect(await checked(runId)).toEqual({ status: "held", asks: { turn: 2, files: ["new.js"] } });
});

test("the code that a config imports from a workspace package is asked about, and the rest of that package is not", async () => {
  const imports = [
    "@repo/ui/presets/dark",
    "@repo/built",
    "@repo/plain",
    "@repo/plain/extra.js",
    "#env",
    "vite",
  ];
  const sensitive = [
    "env/node.js",
    "packages/built/src/plugin.ts",
    "packages/eslint-config/next.js",
    "packages/plain/extra.js",
    "packages/plain/index.js",
    "packages/ui/src/colors.ts",
    "packages/ui/src/presets/dark.ts",
  ];
  const ordinary = ["apps/vite/page.js", "packages/plain/other.js", "packages/ui/src/Button.tsx"];
  const manifests = {
    "package.json": { imports: { "#env": { node: "./env/node.js" } } },
    "apps/vite/package.json": { name: "vite" },
    "packages/built/package.json": { name: "@repo/built", main: "dist/index.js" },
    "packages/plain/package.json": { name: "@repo/plain" },
    "packages/ui/package.json": {
      name: "@repo/ui",
      exports: { ".": "./src/Button.tsx", "./presets/*": { import: "./src/presets/*.ts" } },
    },
  };
  const files = {
    ...Object.fromEntries([...sensitive, ...ordinary].map((file) => [file, ""])),
    ...Object.fromEntries(Object.entries(manifests).map(([file, fields]) => [file, JSON.stringify(fields)])),
    "vite.config.ts": imports.map((name) => `import "${name}";\n`).join(""),
    "packages/ui/src/presets/dark.ts": 'export * from "../colors.js";\n',
  };
  const { ok, turn } = await gated(false, {}, files);
  await ok("POST /consent", {});
  const edit = [...sensitive, ...ordinary].map((file) => `echo // >> ${file}`).join("\n");
  expect(await turn(edit)).toMatchObject({ status: "held", asks: { files: sensitive } });
});

test("what the user edits in the sandbox while checks wait becomes a turn", async () => {
  const { ok, turn, checked, read } = await gated();
  const { runId } = await turn("echo one > b.txt");
  writeFiles((await ok(`GET /run/${runId}`)).sandbox.path, { "mine.txt": "mine\n" });
  await ok("POST /consent", { runId });
  expect(await checked(runId)).toEqual({ status: "passed" });
  await ok(`POST /apply/${runId}`, {});
  expect(read("mine.txt")).toBe("mine\n");
});

test("hooks share the gate", async () => {
  const { root, ok, refused, turn } = await gated();
  writeFiles(root, { ".git/hooks/pre-commit": "#!/bin/sh\necho hooked > hook.txt; git add hook.txt\n" });
  fs.chmodSync(path.join(root, ".git/hooks/pre-commit"), 0o755);
  const [head, { runId }] = [git(root, "rev-parse", "HEAD"), await turn("echo one > b.txt")];
  expect(await refused(`POST /apply/${runId}`, {})).toMatchObject({
    code: "NEEDS_CONSENT",
    remedies: ["skip-hooks", "trust-hooks"],
  });
  expect(git(root, "rev-parse", "HEAD")).toBe(head);
  await ok(`POST /apply/${runId}`, { trustHooks: true });
  expect(git(root, "show", "HEAD:hook.txt")).toContain("hooked");

  expect(await turn("echo 1 > c.txt")).toMatchObject({ status: "passed" });
  const edited = await turn("echo {} > package.json");
  await ok("POST /consent", { runId: edited.runId });
  await ok(`POST /apply/${edited.runId}`, {});
});

test.each(["check.tsx", "check.html"])(
  "a hook or a check that names %s is asked about its edit",
  async (file) => {
    const { root, ok, refused, turn } = await gated(false, {
      checks: { first: `echo own/${file}`, second: "true" },
    });
    writeFiles(root, { ".git/hooks/pre-commit": `#!/bin/sh\necho tsx ${file}\n` });
    fs.chmodSync(path.join(root, ".git/hooks/pre-commit"), 0o755);
    await ok("POST /consent", {});
    const { runId, asks } = await turn(`mkdir own; echo 1 > own/${file}; echo 1 > ${file}`);
    expect(asks).toMatchObject({ files: [`own/${file}`] });
    await ok("POST /consent", { runId });
    expect(await refused(`POST /apply/${runId}`, {})).toMatchObject({
      code: "HOOKS_CHANGED",
      conflicts: [file],
    });
  },
);

test("in a sandbox that is made again, `setup` runs before the agent's files are back", async () => {
  const trace = path.join(scratchFolder(), "setup");
  const { ok, turn, followUp } = await gated(false, { setup: `(echo run; cat check.py) >> ${trace}` });
  const { runId } = await turn("echo unread > check.py");
  const before = fs.readFileSync(trace, "utf8");
  fs.rmSync((await ok(`GET /run/${runId}`)).sandbox.path, { recursive: true });
  expect((await followUp(runId, "cp check.py copy.txt")).files).toHaveLength(2);
  expect(fs.readFileSync(trace, "utf8").slice(before.length)).toMatch(/^(run\n)+$/);
});

test("on Linux, confined checks need no consent", async () => {
  expect(await (await gated(true)).turn("echo {} > package.json")).toMatchObject({ status: "passed" });
});
