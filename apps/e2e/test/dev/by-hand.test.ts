import fs from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { Cli } from "../../src/support/cli.js";
import { appEnvironment, configureWriter, startDev } from "../../src/support/dev-session.js";
import { createFixtureApp } from "../../src/support/fixture-app.js";
import { example } from "../../src/support/manual.js";

/** An app with the config that the manual shows. */
async function createApp() {
  const config = example("docs/dev.md", "The Vite plugin by hand");
  const app = await createFixtureApp("react", { files: { "vite.config.js": config } });
  fs.symlinkSync(
    fs.realpathSync(new URL("../../node_modules/clicksmith", import.meta.url)),
    path.join(app.root, "node_modules/clicksmith"),
  );
  configureWriter(app);
  const get = async (url: string) =>
    (
      await fetch(`http://localhost:${app.port}${url}`, {
        headers: { accept: url === "/" ? "text/html" : "*/*" },
      })
    ).text();
  const vite = (...args: string[]) =>
    execa(process.execPath, ["node_modules/.bin/vite", ...args], {
      cwd: app.root,
      env: appEnvironment(),
      extendEnv: false,
      reject: false,
    });
  return { ...app, get, vite };
}

test("in a config, the plugin waits for a daemon, then serves the picker and previews", async () => {
  const { root, port, get, vite } = await createApp();
  const cli = new Cli(root);
  const server = vite("--port", String(port));
  onTestFinished(async () => {
    server.kill();
    await Promise.all([server, cli.stop()]);
  });
  await expect.poll(() => get("/")).toContain('<div data-loc="index.html:9:4" id="app">');
  expect(await get("/__clicksmith/boot.js")).toContain("no daemon runs");
  expect(await get("/src/Title.jsx")).toContain("src/Title.jsx:2:9");

  const client = await cli.client();
  expect(await get("/__clicksmith/boot.js")).toContain(`:${new URL(client.url).port}/panel`);
  expect(await get("/__clicksmith/picker.js")).toContain("mountPicker");
  const { runId } = await client.run({
    prompt: JSON.stringify({ "src/Title.jsx": "export const Title = 'Changed';" }),
    execution: { agentId: "writer" },
  });
  await client.waitForRun(runId);
  await client.startPreview(runId);
  await expect.poll(() => get("/src/Title.jsx")).toContain("Changed");
});

test("under clicksmith dev it is there once, and a build has nothing of ours", async () => {
  const app = await createApp();
  const dev = await startDev(app, ["--", `vite build && vite --port ${app.port}`]);
  onTestFinished(async () => {
    await dev.stop();
  });
  expect((await app.get("/")).match(/__clicksmith/g)).toHaveLength(1);
  expect((await app.get("/src/Title.jsx")).match(/src\/Title\.jsx:2:9/g)).toHaveLength(1);

  const built = fs
    .readdirSync(path.join(app.root, "dist"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile());
  const text = built
    .map((entry) => fs.readFileSync(path.join(entry.parentPath, entry.name), "utf8"))
    .join("");
  expect(text).toContain("Hello");
  expect(text).not.toMatch(/data-loc|clicksmith/i);
});
