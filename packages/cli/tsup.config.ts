import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { defineConfig } from "tsup";
import { writeLicenses } from "./build/licenses.js";

const { resolve } = createRequire(import.meta.url);
const daemon = path.dirname(resolve("@clicksmith/daemon"));
const devserver = path.dirname(resolve("@clicksmith/devserver"));

// Every dependency is a dev dependency, so all are bundled and an install fetches nothing.
export default defineConfig({
  entry: {
    bin: "src/bin.ts",
    background: "src/background.ts",
    // The daemon looks for these beside its own code.
    "programs/direct": resolve("@clicksmith/daemon/programs/direct"),
    "programs/mcp": resolve("@clicksmith/daemon/programs/mcp"),
    // `clicksmith/vite`, and what a dev server's process loads by path.
    vite: resolve("@clicksmith/devserver"),
    preload: resolve("@clicksmith/devserver/preload"),
    "vite-hook": resolve("@clicksmith/devserver/vite-hook"),
  },
  format: "esm",
  target: "node20",
  platform: "node",
  // Each `import()` becomes a chunk, so a command loads only what it uses.
  splitting: true,
  clean: true,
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
  async onSuccess() {
    fs.cpSync(path.join(daemon, "panel"), "dist/panel", { recursive: true });
    fs.cpSync(path.join(devserver, "picker"), "dist/picker", { recursive: true });
    fs.cpSync(path.join(devserver, "vite/by-hand.d.ts"), "dist/vite.d.ts");
    writeLicenses("dist/metafile-esm.json", "dist/licenses.md");
    fs.rmSync("dist/metafile-esm.json");
  },
});
