import fs from "node:fs";
import path from "node:path";
import { createRepository } from "@clicksmith/daemon/testing";
import { execa } from "execa";
import { expect, test } from "vitest";
import { CHECKOUT } from "../../src/support/manual.js";
import { git, scratch } from "../cli/helpers.js";

const MANIFESTS = git(CHECKOUT, "ls-files", "package.json", ":(glob)*/*/package.json").split("\n");
const CHANGELOG = "packages/cli/CHANGELOG.md";
const read = (root: string, file: string) => fs.readFileSync(path.join(root, file), "utf8");
const versionsIn = (root: string) => [
  ...new Set(MANIFESTS.map((file) => JSON.parse(read(root, file)).version)),
];

test("every package and the root have the version of the changelog's newest entry", () => {
  expect(versionsIn(CHECKOUT)).toEqual([/^## (.*)/m.exec(read(CHECKOUT, CHANGELOG))[1]]);
});

test("bump raises them all, and writes the one changelog", async () => {
  const copied = [...MANIFESTS, CHANGELOG, "pnpm-workspace.yaml", ".changeset/config.json"];
  const files = Object.fromEntries(copied.map((file) => [file, read(CHECKOUT, file)]));
  const { root, write } = await createRepository({ files, tmpDir: process.env.TEST_SCRATCH });
  const bump = (name: string) => {
    write({ ".changeset/news.md": `---\n"${name}": major\n---\n\nBig news.\n` });
    return execa(process.execPath, [path.join(CHECKOUT, "scripts/bump.mjs")], { cwd: root });
  };

  await expect(bump("@clicksmith/client")).rejects.toThrow('does not name "clicksmith"');
  await bump("clicksmith");
  const next = `${Number.parseInt(versionsIn(CHECKOUT)[0]) + 1}.0.0`;
  expect(versionsIn(root)).toEqual([next]);
  expect(read(root, CHANGELOG)).toMatch(new RegExp(`## ${next}\n[^]*Big news[^]*## 0.1.0`));
  expect(git(root, "ls-files", "--others")).toBe("");
});

/** What `npm test` does first, on a machine that has these programs and an `apt-get` that only prints. */
async function ensurePrograms(present: string[], uid: number) {
  const bin = scratch("bin");
  fs.symlinkSync((await execa("which", ["which"])).stdout, path.join(bin, "which"));
  for (const name of ["apt-get", ...present]) {
    fs.writeFileSync(path.join(bin, name), `#!/bin/sh\necho "${name} $*" >&2`, { mode: 0o755 });
  }
  const code = `process.getuid = () => ${uid}; import("./scripts/system-programs.mjs").then((m) => m.ensureSystemPrograms());`;
  return execa(process.execPath, ["-e", code], {
    cwd: CHECKOUT,
    env: { PATH: bin },
    extendEnv: false,
    reject: false,
  });
}

test.runIf(process.platform === "linux")(
  "npm test installs the missing programs as root, or says how",
  async () => {
    const some = ["curl", "python3", "ps", "ssh-keygen"];
    expect(await ensurePrograms(some, 0)).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining(
        "apt-get update\napt-get install -y --no-install-recommends chromium git-lfs bubblewrap",
      ),
    });
    expect(await ensurePrograms(some, 1000)).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining("sudo apt-get install chromium git-lfs bubblewrap"),
    });
    const all = [...some, "google-chrome", "git-lfs", "bwrap", "socat"];
    expect(await ensurePrograms(all, 0)).toMatchObject({ exitCode: 0, stderr: "" });
  },
);
