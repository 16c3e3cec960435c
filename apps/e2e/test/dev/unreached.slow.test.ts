import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Cli } from "../../src/support/cli.js";
import { OFFLINE_ENV } from "../../src/support/dev-session.js";
import { createFixtureApp, type FixtureApp, writeFiles } from "../../src/support/fixture-app.js";
import { listen } from "../cli/helpers.js";

/** What `clicksmith dev` has written to stderr so far. */
function outputOf({ root }: FixtureApp, ...args: string[]) {
  const dev = new Cli(root, { env: OFFLINE_ENV }).run(["dev", "--no-open", "--port", "0", ...args]);
  onTestFinished(async () => {
    dev.kill("SIGINT");
    await dev;
  });
  const output = listen(dev);
  return () => output.stderr;
}

test("a server that is not Node and names no port is reported, with the way out", async () => {
  const app = await createFixtureApp("static");
  fs.writeFileSync(
    path.join(app.root, "serve.sh"),
    `exec python3 -m http.server ${app.port} --bind 127.0.0.1`,
  );
  await expect
    .poll(outputOf(app, "--", "bash", "serve.sh"))
    .toMatch(new RegExp(`cannot get into .* python.* is not Node.* --url http://localhost:${app.port}`));
});

test("a server behind the proxy that ignores PORT is reported", async () => {
  const [app, other] = [await createFixtureApp("static"), await createFixtureApp("static")];
  fs.writeFileSync(
    path.join(app.root, "serve.sh"),
    `exec python3 -m http.server ${other.port} --bind 127.0.0.1`,
  );
  await expect
    .poll(outputOf(app, "--url", `http://localhost:${app.port}`, "--", "bash", "serve.sh"))
    .toMatch(new RegExp(`cannot get into the server on port ${other.port}.* to the one in PORT`));
});

test("a Node server that was started without the preload is reported", async () => {
  const app = await createFixtureApp("server");
  await expect
    .poll(outputOf(app, "--", `unset NODE_OPTIONS; node server.js ${app.port}`))
    .toMatch(new RegExp(`cannot get into the server on port ${app.port}.*NODE_OPTIONS`));
});

test.each([
  ["a signature", "async function resolveConfig (inlineConfig, command"],
  ["a parameter", "async function resolveConfig(inlineConfig /* new */, command"],
])(
  "a Vite with %s that the hook does not know is reported once, and still gets the picker",
  async (_, changed) => {
    const app = await createFixtureApp("html");
    const chunks = path.join(app.root, "node_modules/vite/dist/node/chunks");
    for (const file of fs.readdirSync(chunks).map((name) => path.join(chunks, name))) {
      const code = fs.readFileSync(file, "utf8");
      // The file is a hard link to our own copy.
      fs.rmSync(file);
      fs.writeFileSync(file, code.replace("async function resolveConfig(inlineConfig, command", changed));
    }
    const output = outputOf(app);
    const page = async () =>
      (await fetch(`http://localhost:${app.port}`, { headers: { accept: "text/html" } })).text();
    await expect.poll(() => page().catch(() => "")).toContain("/__clicksmith/boot.js");
    await expect.poll(() => output().match(/cannot hook into this version of Vite/g)).toHaveLength(1);
  },
);

test("a Next that the hook does not know is reported", async () => {
  const app = await createFixtureApp("next");
  // Node loads a link under its target's name.
  const config = path.join(app.root, "node_modules/next/dist/server/config.js");
  fs.renameSync(config, config.replace(/\.js$/, "-moved.js"));
  fs.symlinkSync("config-moved.js", config);
  const output = outputOf(app);
  const get = () => fetch(`http://localhost:${app.port}/_next/static/none.js`).catch(() => {});
  await expect
    .poll(() => get().then(output), { timeout: 90_000 })
    .toContain("cannot hook into this version of Next");
});

test("a webpack that the hook does not know is reported", async () => {
  const app = await createFixtureApp("server");
  writeFiles(app.root, {
    "tools/package.json": "{}",
    "tools/webpack/lib/webpack.js": "exports.createCompiler = (compiler) => compiler.hooks.renamed.call();",
  });
  await expect
    .poll(outputOf(app, "--", `node tools/webpack/lib/webpack.js && node server.js ${app.port}`))
    .toContain("cannot hook into this version of webpack or Rspack");
});
