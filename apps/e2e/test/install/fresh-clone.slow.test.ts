// These clone the last commit, and need the registry.
import fs from "node:fs";
import path from "node:path";
import { scriptedProviders } from "@clicksmith/daemon/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { createFixtureApp, writeFiles } from "../../src/support/fixture-app.js";
import { CHECKOUT, example } from "../../src/support/manual.js";
import { git, scratch } from "../cli/helpers.js";
import { fetchPage } from "../manual/helpers.js";
import { installingShell } from "./helpers.js";

const [START, TEST] = example("README.md", "ClickSmith").split("\n");
const clone = scratch("clone");
beforeAll(() => void git(clone, "clone", "-q", CHECKOUT, "."));

describe("in a fresh clone", { timeout: 900_000 }, () => {
  test("npm start runs the loop, and installs no more than it needs", async () => {
    expect((await installingShell(clone).run(START)).stdout).toMatch(/\ncommit [0-9a-f]{40}/);
    expect(git(clone, "status", "--porcelain")).toBe("");
    const tools = /vitest|playwright|wxt|turbo|biome|oxlint|claude|codex|gemini|opencode/;
    const installed = fs.readdirSync(path.join(clone, "node_modules/.pnpm"));
    expect(installed.filter((name) => tools.test(name))).toEqual([]);
  });

  test("npm test installs the rest, and runs the tests that it is given", async () => {
    const { stdout } = await installingShell(clone).run(TEST.replace("#", "-- packages/discovery #"));
    expect(stdout).toMatch(/Test Files.*1 passed/);
  });

  test("the README's lines install the command, which serves an app", async () => {
    const { root, port } = await createFixtureApp("react");
    const config = { defaultAgent: "bot", agents: scriptedProviders({ bot: [] }, scratch()) };
    writeFiles(root, { ".clicksmith/agents.config.json": JSON.stringify(config) });
    const script = example("README.md", "In your own project").replace("~/my-app", root);
    await installingShell(clone).serve(script, 600_000);
    expect(await fetchPage(`http://localhost:${port}/`)).toContain("__clicksmith");
  });

  test("so do those of the install page", async () => {
    // With no agent on the tests' PATH, `doctor` has something to say.
    const script = example("docs/install.md", "The command");
    const { stdout } = await installingShell(clone).run(script, { reject: false });
    expect(stdout).toMatch(/✓ Repository[^]*no coding agent is installed/);
  });
});
