// With the real Yarn, which comes from the registry.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { createDaemonTestContext, createRepository } from "@clicksmith/daemon/testing";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { createFixtureApp, git } from "../../src/support/fixture-app.js";
import { useShellAgent } from "../../src/support/shell-agent.js";
import { expectClickToApply, openApp } from "../dev/click-to-apply.js";

const tmpDir = process.env.TEST_SCRATCH;
const tools = fs.mkdtempSync(path.join(tmpDir, "yarn-"));
const npm = (...args: string[]) => execFileSync("npm", args, { cwd: tools, encoding: "utf8" }).trim();
const env = { ...process.env, PATH: `${tools}/node_modules/.bin:${process.env.PATH}` };

beforeAll(() => {
  npm("install", "--prefix", tools, "@yarnpkg/cli-dist@4");
  Object.assign(env, { YARN_NPM_REGISTRY_SERVER: npm("config", "get", "registry"), CI: "" });
});

const manifest = (fields: object) => JSON.stringify(fields);
/** A workspace package, a package with a peer, and one that Yarn unpacks. */
const FILES = {
  "package.json": manifest({
    type: "module",
    workspaces: ["ui"],
    scripts: { test: "node main.mjs" },
    dependencies: { ui: "workspace:*", react: "19", "react-dom": "19", ms: "2" },
    dependenciesMeta: { ms: { unplugged: true } },
  }),
  "yarn.lock": "",
  "ui/package.json": manifest({ name: "ui", type: "module", peerDependencies: { react: "*" } }),
  "ui/index.js":
    'import React from "react"; export default { title: React.createElement("h1", null, "Old") };',
  "main.mjs": `import ms from "ms"; import ui from "ui"; import { renderToString } from "react-dom/server";
    console.log(renderToString(ui.title), ms("1s"));`,
};

describe.each([true, false])("with bubblewrap %s", (bubblewrap) => {
  test.each([
    ["the global cache", { ".gitignore": ".yarn/*\n.pnp.*\n" }],
    ["a cache of its own", { ".gitignore": ".yarn\n.pnp.*\n", ".yarnrc.yml": "enableGlobalCache: false\n" }],
    ["a map in JSON", { ".gitignore": ".yarn\n.pnp.*\n", ".yarnrc.yml": "pnpEnableInlining: false\n" }],
  ])("a Plug'n'Play project with %s runs the sandbox's code, and can add a package", async (_, files) => {
    const folder = fs.mkdtempSync(path.join(tmpDir, "it's a project "));
    const repo = await createRepository({ tmpDir: folder, files: { ...FILES, ...files } });
    execFileSync("yarn", ["install"], { cwd: repo.root, env });
    expect(execFileSync("yarn", ["test"], { cwd: repo.root, env, stdio: "pipe" }).toString()).toContain(
      "Old",
    );
    await repo.commit();
    useShellAgent(repo.root);
    const usersMap = repo.read(".pnp.cjs");
    const { client, cleanup } = await createDaemonTestContext({ cwd: repo.root, tmpDir, env, bubblewrap });
    onTestFinished(cleanup);
    const run = async (prompt: string) => {
      const { runId } = await client.run({ prompt });
      const { error, files, ignoredChanges } = await client.waitForRun(runId);
      const said = await client.getPlan(runId);
      await client.discard(runId);
      return { error, said, ignoredChanges, files: files.map((file) => file.path) };
    };

    expect(await run("perl -pi -e s/Old/New/ ui/index.js; YARN_ENABLE_NETWORK=0 yarn test")).toEqual({
      said: expect.stringContaining("<h1>New</h1> 1000"),
      files: ["ui/index.js"],
    });
    expect(await run(`yarn add is-number && yarn node -p 'require("is-number")(7)'`)).toEqual({
      said: expect.stringMatching(/true\s*$/),
      files: ["package.json", "yarn.lock"],
    });
    expect((await run("YARN_ENABLE_NETWORK=0 yarn test")).said).toContain("<h1>Old</h1> 1000");
    expect(repo.read(".pnp.cjs")).toBe(usersMap);
  });

  test("a Vite app goes from a click to an applied change, and a second server shows a new config", async () => {
    const files = { "yarn.lock": "", ".gitignore": ".yarn\n.pnp.*\nnode_modules\n" };
    const app = await createFixtureApp("react", { files });
    for (const name of ["node_modules", "package-lock.json"])
      fs.rmSync(path.join(app.root, name), { recursive: true });
    execFileSync("yarn", ["add", "--dev", "vite@7", "@vitejs/plugin-react@5"], { cwd: app.root, env });
    git(app.root, "commit", "-qam", "Use Yarn");
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const { dev, page } = await openApp(browser, app, [], {
      PATH: env.PATH,
      CLICKSMITH_BUBBLEWRAP: `${+bubblewrap}`,
    });
    await expectClickToApply({ dev, page }, { file: "src/Title.jsx", line: 2, preview: "tab" });

    const read = (file: string) => fs.readFileSync(path.join(app.root, file), "utf8");
    const runId = await dev.change({
      "vite.config.js": `${read("vite.config.js")}\n// Changed\n`,
      "src/Title.jsx": read("src/Title.jsx").replace("Welcome", "Again"),
    });
    await dev.client.giveConsent({ runId });
    expect(await dev.client.startPreview(runId)).toMatchObject({ kind: "server" });
    await page.getByRole("heading", { name: "Again" }).waitFor();
  });
});
