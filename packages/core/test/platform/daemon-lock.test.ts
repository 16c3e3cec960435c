import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../helpers/scratch.js";

const LOCK = new URL("../../dist/platform/daemon-lock.js", import.meta.url);

/** Tries for the lock in a process of its own, with a temporary folder of its own. */
async function contender(platform: string, userStateDir: string) {
  const code = `
    const { lockProject } = await import(${JSON.stringify(LOCK)});
    Object.defineProperty(process, "platform", { value: "${platform}" });
    const unlock = await lockProject(${JSON.stringify({ root: "/project", userStateDir })}).catch((error) => error.code);
    console.log(typeof unlock === "string" ? unlock : "locked");
    process.stdin.resume().on("end", () => typeof unlock === "string" || unlock());`;
  const env = { ...process.env, TMPDIR: scratchFolder() };
  const child = spawn(process.execPath, ["--input-type=module", "-e", code], { env });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.stdin.end();
    await exited;
  });
  const [answer] = await once(child.stdout, "data");
  return { answer: String(answer).trim(), kill: () => child.kill("SIGKILL") && exited };
}

// A socket in the file system, which macOS uses, works on Linux too.
test.each([...new Set([process.platform, "darwin"])])(
  "as on %s, one of two daemons with different TMPDIR values gets the lock, and a crash frees it",
  async (platform) => {
    const state = scratchFolder();
    const first = await contender(platform, state);
    expect([first.answer, (await contender(platform, state)).answer]).toEqual(["locked", "DAEMON_RUNNING"]);
    await first.kill();
    expect((await contender(platform, state)).answer).toBe("locked");
  },
);
