import fs from "node:fs";
import path from "node:path";
import { createFixtureApp, type FixtureApp, type FixtureOptions } from "./fixture-app.js";

const PACKAGES = { react: "react18", "react-dom": "react-dom18" };

/** As `createFixtureApp`, with React 18 for the app and for every package that has React as a peer. */
export async function createReact18App(name: string, options: FixtureOptions = {}): Promise<FixtureApp> {
  const app = await createFixtureApp(name, { ...options, packages: { ...options.packages, ...PACKAGES } });
  const modules = path.join(app.root, "node_modules");
  for (const entry of fs.readdirSync(path.join(modules, ".pnpm"))) {
    for (const peer of Object.keys(PACKAGES)) {
      const link = path.join(modules, ".pnpm", entry, "node_modules", peer);
      if (!fs.lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) continue;
      fs.rmSync(link);
      fs.symlinkSync(path.join(modules, peer), link);
    }
  }
  return app;
}
