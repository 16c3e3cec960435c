import os from "node:os";
import path from "node:path";
import which from "which";
import type { Environment } from "../util/paths.js";

const COMMANDS = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];

/** The user's installed Chrome, Chromium or Edge. `CLICKSMITH_BROWSER` names one, or none with 0. */
export function findBrowser(env: Environment): string | undefined {
  const named = env.CLICKSMITH_BROWSER;
  if (named === "0") return undefined;
  const apps = ["/", env.HOME ?? os.homedir()].flatMap((root) =>
    MAC_APPS.map((name) => path.join(root, "Applications", `${name}.app`, "Contents/MacOS", name)),
  );
  for (const command of named ? [named] : [...COMMANDS, ...apps]) {
    const found = which.sync(command, { path: env.PATH, nothrow: true });
    if (found) return found;
  }
  return undefined;
}

/** Why `findBrowser` found none, and the way out. */
export function whyNoBrowser({ CLICKSMITH_BROWSER: named }: Environment): string {
  if (named === "0") return "CLICKSMITH_BROWSER is 0. Unset it to use your Chrome, Chromium or Edge.";
  return named
    ? `CLICKSMITH_BROWSER names ${named}, which is not a program. Correct or unset it.`
    : "No Chrome, Chromium or Edge is installed. Install one, or set CLICKSMITH_BROWSER to its path.";
}
