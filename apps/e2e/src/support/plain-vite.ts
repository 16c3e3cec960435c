import { spawn } from "node:child_process";
import { once } from "node:events";
import { appEnvironment } from "./dev-session.js";
import type { FixtureApp } from "./fixture-app.js";

/** Runs an app's dev script with no ClickSmith, and resolves when Vite has printed its address. */
export async function startPlainVite({
  root,
  port,
}: FixtureApp): Promise<{ url: string; stop(): Promise<unknown> }> {
  const child = spawn("npm", ["run", "dev"], { cwd: root, env: appEnvironment(), detached: true });
  const closed = once(child, "close");
  await new Promise((resolve, reject) => {
    child.stdout.on(
      "data",
      (chunk) => String(chunk).includes(String(port)) && String(chunk).includes("Local") && resolve(0),
    );
    void closed.then(() => reject(new Error("Vite ended as it started.")));
  });
  child.stderr.resume();
  return {
    url: `http://localhost:${port}/`,
    stop() {
      process.kill(-Number(child.pid));
      return closed;
    },
  };
}
