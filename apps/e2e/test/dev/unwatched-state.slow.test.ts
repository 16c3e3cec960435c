import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { startDev } from "../../src/support/dev-session.js";
import { createFixtureApp, writeFiles } from "../../src/support/fixture-app.js";

// It watches the whole project, as Tailwind does.
const PLUGIN = `{
  apply({ hooks, context }) {
    hooks.afterCompile.tap("all", (compilation) => void compilation.contextDependencies.add(context));
    hooks.done.tap("all", () => console.log("A BUILD"));
  },
}`;
const CONFIGS = {
  "webpack-react": {
    "webpack.config.js": `module.exports = { entry: "./entry.js", plugins: [${PLUGIN}] };`,
    "entry.js": "",
  },
  rsbuild: {
    "rsbuild.config.js": `export default { source: { entry: { index: "./entry.js" } }, tools: { rspack: { plugins: [${PLUGIN}] } } };`,
    "entry.js": "",
  },
};

test.for(Object.entries(CONFIGS))(
  "%s: a write to the state folder starts no build",
  { timeout: 300_000 },
  async ([stack, files]) => {
    const app = await createFixtureApp(`stacks/${stack}`, { files, install: [] });
    const dev = await startDev(app);
    onTestFinished(() => dev.stop());
    const builds = () => dev.output().split("A BUILD").length - 1;
    await expect.poll(builds, { timeout: 60_000 }).toBeGreaterThan(0);
    await sleep(5000);

    const settled = builds();
    writeFiles(app.root, { ".clicksmith/a.log": "A line\n" });
    await sleep(2000);
    expect(builds()).toBe(settled);
    writeFiles(app.root, { "src/a.txt": "A line\n" });
    await expect.poll(builds, { timeout: 30_000 }).toBeGreaterThan(settled);
  },
);
