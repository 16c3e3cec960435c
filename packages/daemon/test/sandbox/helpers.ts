import fs from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { bareDaemon, scratchRepo, writeFiles } from "../helpers/bare-daemon.js";

const IGNORED = "node_modules/\ndist/\n.clicksmith/\n";

/** A JavaScript project, and a daemon for it that has these settings. */
export async function project(bubblewrap: boolean, { files = {}, ignored = {}, config = {} } = {}) {
  const root = scratchRepo({
    "package.json": "{}\n",
    "a.txt": "one\ntwo\n",
    ".gitignore": IGNORED,
    ...files,
  });
  const configure = (settings) =>
    writeFiles(root, { ".clicksmith/agents.config.json": JSON.stringify(settings) });
  writeFiles(root, ignored);
  configure(config);
  const daemon = await bareDaemon({ cwd: root, bubblewrap });
  await daemon.ok("POST /consent", {});

  /** Runs a script as the agent, and gives the first check's result. */
  async function check(script: string) {
    const { runId, error } = await daemon.run(script);
    expect(error).toBeUndefined();
    const latest = async () => (await daemon.ok(`GET /run/${runId}`)).checks?.[0];
    await expect.poll(async () => (await latest())?.status).toMatch(/passed|failed/);
    return latest();
  }

  /** Waits until the checkout for the next run is whole. */
  async function spareIsReady() {
    await daemon.ok("POST /prepare", { execution: { agentId: "sh" } });
    const folder = path.join(root, ".git/clicksmith/sandboxes");
    const isSpare = (id) =>
      fs.existsSync(path.join(folder, id, "whole")) &&
      !fs.existsSync(path.join(root, ".clicksmith/runs", id));
    await expect.poll(() => fs.readdirSync(folder).some(isSpare)).toBe(true);
  }

  return { ...daemon, configure, check, spareIsReady };
}
