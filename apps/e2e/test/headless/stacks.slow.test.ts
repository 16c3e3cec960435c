import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createCertificate, HOST } from "../../src/support/certificate.js";
import { configureWriter, startDev } from "../../src/support/dev-session.js";
import { createFixtureApp, writeFiles } from "../../src/support/fixture-app.js";
import { WITH_BROWSER } from "./helpers.js";

const edit = ({ root }, file, from, to) => ({
  [file]: fs.readFileSync(path.join(root, file), "utf8").replace(from, to),
});

/** Looks at two edits of the heading in a row and at Before, and reports on the first. */
async function expectSeen(app, file, args = [], { env = {}, more = {} } = {}) {
  configureWriter(app);
  const dev = await startDev(app, args, { ...WITH_BROWSER, REAL_NODE: process.execPath, ...env });
  onTestFinished(() => dev.stop());
  const runId = await dev.change({ ...edit(app, file, "Hello<", "First<"), ...more });
  const look = await dev.client.look(runId);
  expect(look.outline).toContain(`h1 "First" ${file}:`);
  expect(look.errors).toEqual([]);
  writeFiles((await dev.client.getRun(runId)).sandbox.path, edit(app, file, "Hello<", "Second<"));
  expect((await dev.client.look(runId)).outline).toContain('h1 "Second"');
  expect((await dev.client.look(runId, { before: true })).outline).toContain('h1 "Hello"');
  const report = await dev.client.report(runId, { routes: ["/"] });
  expect(report.pages[0].changes).toContainEqual(
    expect.objectContaining({ summary: 'h1: "Hello" → "First"' }),
  );
  expect(report.pages[0].errors).toEqual([]);
  return { look, report };
}

test.each([
  ["react", "src/Title.jsx"],
  ["vue", "src/Title.vue"],
  ["sveltekit", "src/lib/Title.svelte"],
  ["next", "app/Title.jsx"],
])("%s", { timeout: 300_000 }, async (fixture, file) => expectSeen(await createFixtureApp(fixture), file));

test.each([
  ["astro", "src/components/Title.astro"],
  ["webpack-react", "src/Title.jsx"],
  ["rsbuild", "src/Title.jsx"],
  ["react-router", "app/home.jsx"],
  ["nuxt", "app/components/Greeting.vue"],
  ["angular", "src/app.html"],
])("installed: %s", { timeout: 600_000 }, async (name, file) =>
  expectSeen(await createFixtureApp(`stacks/${name}`, { install: [] }), file),
);

test("Next under webpack", { timeout: 300_000 }, async () => {
  // While a build is under way, Next answers with the last one.
  const slow = `{ webpack: (config) => ({ ...config, plugins: [...config.plugins, { apply: ({ hooks }) =>
    hooks.emit.tapPromise("slow", () => new Promise((resolve) => setTimeout(resolve, 3000))) }] }),`;
  const config = fs.readFileSync(new URL("../../fixtures/next/next.config.js", import.meta.url), "utf8");
  const app = await createFixtureApp("next", {
    files: { "next.config.js": config.replace("default {", `default ${slow}`) },
  });
  await expectSeen(app, "app/Title.jsx", [
    "--",
    "node_modules/.bin/next",
    "dev",
    "--webpack",
    "--port",
    String(app.port),
  ]);
});

test("a server behind the proxy, on HTTPS, under a name of its own", async () => {
  const { cert, key } = await createCertificate();
  const app = await createFixtureApp("server", { files: { "cert.pem": cert, "key.pem": key } });
  const args = ["--url", `https://${HOST}:${app.port}`, "--", "./serve.sh", "--port", String(app.port)];
  await expectSeen(app, "page.html", args, { env: { TLS_CERT: "cert.pem", TLS_KEY: "key.pem" } });
});

test("a backend and its Vite both show the run", async () => {
  const app = await createFixtureApp("backend");
  const args = ["--url", `http://localhost:${app.port}`, "--", `node server.js ${app.port} & npm run dev`];
  const { look } = await expectSeen(app, "src/Title.vue", args, {
    more: edit(app, "layout.tmpl", "From", "Sent by"),
  });
  expect(look.outline).toContain("Sent by the backend");
});

test("a backend that was already running is named as not shown", async () => {
  const app = await createFixtureApp("backend");
  const backend = spawn(process.execPath, ["server.js", String(app.port)], { cwd: app.root });
  onTestFinished(() => void backend.kill());
  const { look, report } = await expectSeen(app, "src/Title.vue", ["--url", `http://localhost:${app.port}`]);
  expect([look.notes[0], report.unchecked[0].reason]).toEqual(
    Array(2).fill(expect.stringContaining("did not start")),
  );
});
