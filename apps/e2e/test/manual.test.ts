import fs from "node:fs";
import path from "node:path";
import { createRepository } from "@clicksmith/daemon/testing/repository";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { CLI_BIN, Cli } from "../src/support/cli.js";

const PAGE = "<!doctype html>\n<body>\n  <h1>Plans</h1>\n</body>\n";

/** The first fenced block under a heading of a page. */
function example(page: string, heading: string) {
  const text = fs.readFileSync(path.join(import.meta.dirname, "../../../docs", page), "utf8");
  return /```\w+\n(.*?)```/s.exec(text.split(`## ${heading}\n`)[1])![1];
}

async function project() {
  const repository = await createRepository({
    files: { "index.html": PAGE },
    tmpDir: process.env.TEST_SCRATCH,
  });
  const cli = new Cli(repository.root);
  onTestFinished(() => cli.stop());
  const shell = (script: string) =>
    execa("sh", ["-ec", `clicksmith() { "$NODE" "$CLI" "$@"; }\n${script}`], {
      cwd: repository.root,
      env: { NODE: process.execPath, CLI: CLI_BIN },
      stdin: "ignore",
    });
  return { repository, cli, shell };
}

test("getting started: the loop with no browser and no model", async () => {
  const { repository, shell } = await project();
  await shell(example("getting-started.md", "With no browser and no model"));
  expect((await shell("git show HEAD~:index.html")).stdout).toContain("<h1>Start free trial</h1>");
  expect(repository.read("index.html")).toBe(PAGE);
});

test("the protocol: a first call", async () => {
  const { cli, shell } = await project();
  const client = await cli.client();
  const { stdout } = await shell(
    example("protocol.md", "A first call").replace("http://127.0.0.1:8722", client.url),
  );
  const { runId } = await client.waitForRun(JSON.parse(stdout).runId);
  expect(await client.getDiff(runId)).toContain("+  <h1>Start free trial</h1>");
});

test("the protocol: embedding a daemon", async () => {
  const { repository } = await project();
  const program = example("protocol.md", "Embedding a daemon").replace(
    '"."',
    JSON.stringify(repository.root),
  );
  const { stdout } = await execa(process.execPath, ["--input-type=module", "-e", program], {
    cwd: import.meta.dirname,
  });
  expect(stdout).toContain("runs: []");
});
