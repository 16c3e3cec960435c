import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { testConfig } from "../helpers/config.js";
import { scratchRepo } from "../helpers/scratch.js";

const built = (name) => JSON.stringify(new URL(`../../dist/${name}.js`, import.meta.url));
const SCRIPT = `
  import { execSync } from "node:child_process";
  import { ProjectSettings } from ${built("config/project-settings")};
  import { Launcher } from ${built("process/launcher")};
  import { Sandboxes } from ${built("sandbox/sandboxes")};
  const config = { ...JSON.parse(process.argv[1]), env: process.env };
  const { signal } = new AbortController();
  const log = { ...console, info: console.log, warn: console.log };
  const sandboxes = new Sandboxes({ repoRoot: config.root, config, log, settings: new ProjectSettings(config), launcher: new Launcher(config, log) });
  const { commit: baseCommit } = await sandboxes.resolveBase({}, signal);
  const open = async (runId) => sandboxes.open({ runId, isolation: "worktree", baseCommit }, signal);
  for (const sandbox of [await open("reused"), await open("deleted")]) {
    execSync("mkdir -p new/deep; touch new/deep/file src/file; chmod 0 new/deep src; chmod 555 new", { cwd: sandbox.info.path });
    await sandbox.dispose();
  }
  await sandboxes.close();`;

test("a user with no privileges can clean up folders that an agent has locked", () => {
  const root = scratchRepo({ "src/a.txt": "" });
  const config = JSON.stringify(testConfig(root, { bubblewrap: false, env: {} }));
  const unprivileged = "--dev-bind / / --unshare-user --uid 1000 --cap-drop ALL".split(" ");
  const args = [...unprivileged, process.execPath, "--input-type=module", "-e", SCRIPT, config];
  expect(execFileSync("bwrap", args, { encoding: "utf8" })).toBe("");

  const list = (folder) =>
    fs.readdirSync(path.join(root, folder), { recursive: true }).map(String).toSorted();
  const [spare, ...others] = fs.readdirSync(path.join(root, ".git/clicksmith/sandboxes"));
  expect(others).toEqual([]);
  expect(list(".clicksmith/worktrees")).toEqual(
    [".gitignore", spare, `${spare}/.git`, `${spare}/src`, `${spare}/src/a.txt`].toSorted(),
  );
});
