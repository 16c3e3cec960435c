import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { clicksmith } from "./commands.js";

/** Runs `clicksmith dev` on the example until the user stops it. */
export function openExample(root: string): void {
  lendDependencies(root);
  console.log(`The example app is in a throwaway repository, ${root}, until you press Ctrl-C.`);
  console.log('Alt+click "Get started" and say what should change.');
  console.log("With no agent: Alt+double-click the heading, type over it, and tune its spacing and colour.");
  clicksmith(root, ["dev"]);
}

/** This package has installed what the example needs, in the versions of the lockfile. */
function lendDependencies(root: string): void {
  const { dependencies, devDependencies } = JSON.parse(
    fs.readFileSync(path.join(root, "package.json"), "utf8"),
  );
  for (const name of [".bin", ...Object.keys({ ...dependencies, ...devDependencies })]) {
    const link = path.join(root, "node_modules", name);
    fs.mkdirSync(path.dirname(link), { recursive: true });
    fs.symlinkSync(
      fs.realpathSync(fileURLToPath(new URL(`../node_modules/${name}`, import.meta.url))),
      link,
      "junction",
    );
  }
}
