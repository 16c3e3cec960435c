import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { build, defineConfig, type Options } from "tsup";
import { takeInputs, writeLicenses } from "./build/licenses.js";
import { loadApart } from "./build/load-apart.js";
import { trimFastify } from "./build/trim-fastify.js";

const { resolve } = createRequire(import.meta.url);
const daemon = path.dirname(resolve("@clicksmith/daemon"));
const devserver = path.dirname(resolve("@clicksmith/devserver"));

/** What `main.js` imports on first use and does not hold itself, because it brings a large dependency. */
const LARGE = {
  ...Object.fromEntries(
    ["dev", "doctor", "mcp", "open", "trust", "agent/attach"].map((name) => [
      `${path.basename(name)}-command`,
      `src/commands/${name}.ts`,
    ]),
  ),
  ask: "src/live/ask.ts",
  spinner: resolve("yocto-spinner"),
  ws: path.join(createRequire(resolve("@clicksmith/client")).resolve("ws"), "../wrapper.mjs"),
};

/** Built by themselves: each piece that they shared with another command would be one more file to load. */
const DAEMON = { "daemon-command": "src/commands/daemon.ts", background: "src/background.ts" };

// Every dependency is a dev dependency, so all are bundled and an install fetches nothing.
const COMMON: Options = {
  format: "esm",
  target: "node20",
  platform: "node",
  metafile: true,
  // Node keeps every loaded source in memory. Names and lines stay, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  external: [
    // ws tries these native add-ons, and works without them.
    "bufferutil",
    "utf-8-validate",
    // Fastify requires these on first use, and the server uses none. Bundled, each start would parse them.
    "@fastify/ajv-compiler",
    "@fastify/fast-json-stringify-compiler",
    "light-my-request",
    "pino",
  ],
  esbuildOptions(options) {
    options.lineLimit = 200;
    options.legalComments = "none";
  },
  // CommonJS dependencies need a real `require`.
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
};

export default defineConfig({
  ...COMMON,
  entry: {
    ...LARGE,
    // The daemon looks for these beside its own code.
    "programs/direct": resolve("@clicksmith/daemon/programs/direct"),
    "programs/mcp": resolve("@clicksmith/daemon/programs/mcp"),
    // `clicksmith/vite`, and what a dev server's process loads by path.
    vite: resolve("@clicksmith/devserver"),
    preload: resolve("@clicksmith/devserver/preload"),
    "stamp-loader": resolve("@clicksmith/devserver/stamp-loader"),
    "module-hook": resolve("@clicksmith/devserver/module-hook"),
  },
  // Each `import()` becomes a chunk, so a process loads only what it uses.
  splitting: true,
  clean: true,
  esbuildPlugins: [trimFastify],
  async onSuccess() {
    const inputs = takeInputs();
    await build({ ...COMMON, config: false, entry: DAEMON, splitting: true, esbuildPlugins: [trimFastify] });
    inputs.push(...takeInputs());
    // Split, the parser and the everyday commands would load 19 small files, which takes half a start of Node.
    const entry = { bin: "src/bin.ts", main: "src/main.ts" };
    await build({
      ...COMMON,
      config: false,
      entry,
      splitting: false,
      esbuildPlugins: [loadApart({ ...LARGE, ...DAEMON, ...entry })],
    });
    writeLicenses([...inputs, ...takeInputs()], "dist/licenses.md");

    for (const name of ["panel", "probe"])
      fs.cpSync(path.join(daemon, name), `dist/${name}`, { recursive: true });
    fs.cpSync(path.join(devserver, "picker"), "dist/picker", { recursive: true });
    fs.cpSync(path.join(devserver, "vite/by-hand.d.ts"), "dist/vite.d.ts");
  },
});
