import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(fs.readFileSync(new URL("../package.json", import.meta.url), "utf8"));

/** Runs the pinned pnpm through npx, so that a machine needs only Node. A failure ends this process. */
export function pnpm(args, options = {}) {
  const { status } = spawnSync("npx", ["-y", packageManager, ...args], {
    cwd: root,
    stdio: "inherit",
    ...options,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1", DO_NOT_TRACK: "1", ...options.env },
  });
  if (status !== 0) process.exit(status ?? 1);
}
