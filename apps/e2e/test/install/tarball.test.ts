import fs from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { beforeAll, expect, test } from "vitest";
import { callTool, connectMcp } from "../../src/support/mcp-stdio.js";
import { scratch } from "../cli/helpers.js";
import { expectWholeLoop, pack } from "./helpers.js";

let files: string[];
let bin: string;
beforeAll(async () => {
  files = await pack();
  const prefix = scratch("prefix");
  const tarball = files.find((file) => /clicksmith-\d[^/]*\.tgz$/.test(file));
  await execa("npm", [
    "install",
    "--global",
    "--prefix",
    prefix,
    "--offline",
    "--ignore-scripts",
    "--no-audit",
    tarball,
  ]);
  bin = path.join(prefix, "bin/clicksmith");
});

test("one command makes every tarball and the extension's zip", () => {
  const names = files.map((file) => path.basename(file).replace(/-\d.*\./, "."));
  const libraries = ["protocol", "client", "daemon", "devserver"].map((name) => `clicksmith-${name}.tgz`);
  expect(names).toEqual(expect.arrayContaining(["clicksmith.tgz", "clicksmith-extension.zip", ...libraries]));
});

test("the command has no dependencies, and carries the licences of what it bundles", async () => {
  const dist = path.dirname(fs.realpathSync(bin));
  const read = (file: string) => fs.readFileSync(path.join(dist, file), "utf8");
  const manifest = JSON.parse(read("../package.json"));
  expect(manifest.dependencies).toBeUndefined();
  expect((await execa(bin, ["version"])).stdout).toBe(manifest.version);
  expect(read("../LICENSE")).toContain("MIT");
  for (const name of ["fastify", "commander", "zod", "ws"])
    expect(read("licenses.md")).toMatch(new RegExp(`## ${name} .*\n\n[^#]*Copyright`));
  expect(read("panel/licenses.md")).toContain("preact");
  expect(read("picker/licenses.md")).toContain("modern-screenshot");
});

test("installed, it serves MCP and its schema", async () => {
  const mcp = await connectMcp(scratch(), bin);
  expect(await callTool(mcp, "list_runs")).toEqual({ runs: [] });
  await mcp.close();
  expect(JSON.parse((await execa(bin, ["schema"])).stdout).properties).toHaveProperty("defaultAgent");
});

test("installed, it runs the whole loop in another project, with the picker and the panel", async () => {
  await expectWholeLoop(bin);
});
