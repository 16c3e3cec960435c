import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { createFixtureApp, type FixtureApp } from "./fixture-app.js";

const EXAMPLE = fileURLToPath(new URL("../../../demo/example", import.meta.url));

/** A committed copy of the example app, on a free port. */
export function createExampleApp(): Promise<FixtureApp> {
  const manifest = fs.readFileSync(path.join(EXAMPLE, "package.json"), "utf8");
  return createFixtureApp(EXAMPLE, {
    files: { "package.json": manifest.replace('"dev": "vite"', '"dev": "vite --port {{PORT}}"') },
  });
}
