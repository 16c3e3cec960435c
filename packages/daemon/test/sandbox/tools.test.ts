// The user's tools and the sandbox's must not find each other's files.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { locateProject } from "@clicksmith/discovery";
import { describe, expect, test } from "vitest";
import { writeFiles } from "../helpers/bare-daemon.js";
import { project } from "./helpers.js";

const VITEST = path.resolve(import.meta.dirname, "../../../../node_modules/vitest/vitest.mjs");
const PAD = { "node_modules/pad/index.js": 'module.exports = "padded";' };
const USES_PAD = { "main.js": 'console.log(require("pad"));' };
const RUN_MAIN = { checks: [`"${process.execPath}" main.js`] };

describe.each([true, false])("with bubblewrap %s", (bubblewrap) => {
  test("the user's Vitest finds only the user's tests while a run is open", async () => {
    const { root, run, spareIsReady } = await project(bubblewrap, { files: { "sum.test.js": "" } });
    const { runId, sandbox } = await run("touch unreviewed.test.js");
    await spareIsReady();
    const listed = execFileSync(process.execPath, [VITEST, "list", "--filesOnly"], {
      cwd: root,
      encoding: "utf8",
    });
    expect(listed.trim()).toBe("sum.test.js");
    expect(sandbox.path.startsWith(root)).toBe(false);
    expect(locateProject({ cwd: sandbox.path })).toMatchObject({ root, sandbox: { runId } });
  });

  test("a check fails when the agent removes a package that is still imported", async () => {
    const { check, read } = await project(bubblewrap, { files: USES_PAD, ignored: PAD, config: RUN_MAIN });
    expect(await check("rm -r node_modules/pad; echo 1 > b.txt")).toMatchObject({
      status: "failed",
      output: expect.stringContaining("Cannot find module 'pad'"),
    });
    expect(read("node_modules/pad/index.js")).toContain("padded");
    expect(await check("echo 1 > b.txt")).toMatchObject({ status: "passed" });
  });

  test("a check never uses the user's build of a workspace package, and names the missing setup", async () => {
    const { root, check, configure } = await project(bubblewrap, {
      files: {
        "main.js": 'require("ui").button();',
        "packages/ui/package.json": '{ "name": "ui", "main": "dist/index.js" }',
        "packages/ui/src/index.js": "exports.button = () => {};",
      },
      ignored: { ...PAD, "packages/ui/dist/index.js": "exports.button = () => {};" },
      config: RUN_MAIN,
    });
    fs.symlinkSync(path.join(root, "packages/ui"), path.join(root, "node_modules/ui"));
    expect(await check("echo 1 > b.txt")).toMatchObject({
      status: "failed",
      output: expect.stringMatching(/no packages\/ui\/dist.*`setup`/),
    });

    const build = "rm -rf packages/ui/dist && cp -r packages/ui/src packages/ui/dist";
    configure({ setup: build, checks: [`${build} && ${RUN_MAIN.checks[0]}`] });
    expect(await check("echo 1 > b.txt")).toMatchObject({ status: "passed" });
    expect(await check("echo > packages/ui/src/index.js")).toMatchObject({
      status: "failed",
      output: expect.stringContaining("button is not a function"),
    });
  });

  test("the agent keeps its packages when the user reinstalls theirs", async () => {
    const { root, run, followUp, ok } = await project(bubblewrap, { ignored: PAD });
    const { runId } = await run("cat node_modules/pad/index.js > first.txt");
    fs.rmSync(path.join(root, "node_modules"), { recursive: true });
    writeFiles(root, PAD);
    expect(await followUp(runId, "cat node_modules/pad/index.js > second.txt")).toMatchObject({
      status: "plan-ready",
    });
    expect((await ok(`GET /run/${runId}/diff`)).match(/padded/g)).toHaveLength(2);
  });

  test("the user's tool caches never reach a check", async () => {
    const caches = {
      "node_modules/.cache/lint": "",
      "node_modules/.vite/a": "",
      "node_modules/.tmp/a.tsbuildinfo": "",
    };
    const { check } = await project(bubblewrap, {
      ignored: { ...PAD, ...caches },
      config: { checks: ["ls -A node_modules"] },
    });
    expect((await check("echo 1 > b.txt")).output.trim()).toBe("pad");
  });
});
