import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { Cli } from "../../src/support/cli.js";
import { git, nodeProvider, project, scratch } from "./helpers.js";

/** Runs with a PATH that holds git alone, so that none of the developer's own agents is started. */
async function doctor(cwd: string) {
  const bin = scratch("bin");
  fs.symlinkSync(path.join(git(cwd, "--exec-path"), "git"), path.join(bin, "git"));
  const { stdout, exitCode } = await new Cli(cwd).run(["doctor", "--json"], { env: { PATH: bin } });
  const { checks } = JSON.parse(stdout);
  for (const check of checks.filter(({ status }) => status === "failed" || status === "warning"))
    expect(check.fix).toBeTruthy();
  return { exitCode, named: (name: string) => checks.filter((check) => check.name === name) };
}

test("a healthy project is ready, and doctor leaves no daemon", async () => {
  const files = { "package.json": JSON.stringify({ devDependencies: { vite: "8", vue: "3" } }) };
  const { cli, repo } = await project({ files, script: [] });
  const { exitCode, named } = await doctor(repo.root);
  expect(exitCode).toBe(0);
  for (const name of ["Node", "git", "Repository", "Port", "Config", "Scripted bot"])
    expect(named(name)).toMatchObject([{ status: "ok" }]);
  expect(named("Framework")[0].detail).toBe("Vue on Vite: marks get their exact lines");
  expect(named("Claude Code")).toMatchObject([{ status: "absent" }]);
  expect(await cli.json("status")).toMatchObject({ running: false });
});

test("no repository, no agent and a broken config each fail with a fix", async () => {
  const bare = await doctor(scratch());
  expect(bare.exitCode).toBe(1);
  expect(bare.named("Repository")).toMatchObject([
    { status: "failed", fix: expect.stringContaining("git init") },
  ]);
  expect(bare.named("Default agent")).toMatchObject([{ status: "failed" }]);
  expect(bare.named("Codex")[0].fix).toContain("npm install");

  const { repo } = await project({ config: { defualtAgent: "claude" } });
  expect((await doctor(repo.root)).named("Config")).toMatchObject([
    { status: "failed", fix: expect.stringContaining("defualtAgent") },
  ]);
});

test.each([
  ["1", { show: "bubblewrap", status: "bubblewrap" }, "ok"],
  ["0", { show: "none", status: "none" }, "warning"],
])(
  "with CLICKSMITH_BUBBLEWRAP=%s, the run, status and doctor say what is in force",
  async (flag, words, status) => {
    const { repo } = await project({ config: { agents: [nodeProvider("idle", "0")], defaultAgent: "idle" } });
    const cli = new Cli(repo.root, { env: { CLICKSMITH_BUBBLEWRAP: flag } });
    await cli.run(["run", "Nothing"]);
    for (const [command, word] of Object.entries(words))
      expect(await cli.ok(command)).toMatch(new RegExp(`Confinement +${word}`));
    const { checks } = JSON.parse((await cli.run(["doctor", "--json"])).stdout);
    expect(checks).toContainEqual(expect.objectContaining({ name: "Confinement", status }));
  },
);
