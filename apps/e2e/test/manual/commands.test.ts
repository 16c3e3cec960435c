import path from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, example } from "../../src/support/manual.js";
import { git, listen, project } from "../cli/helpers.js";
import { PAGE, shellIn } from "./helpers.js";

const APP = `export const App = () => (\n${"\n".repeat(10)}  <button>Buy</button>\n);\n`;

async function reader(options = {}) {
  const { repo } = await project({ files: { "index.html": PAGE, "src/App.tsx": APP }, ...options });
  return { repo, ...shellIn(repo.root) };
}

test("getting started: doctor", async () => {
  const { run } = await reader({ script: [] });
  expect((await run(example("docs/getting-started.md", "1. Install"))).stdout).toMatch(/Ready\.$/);
});

test("getting started: the loop with no browser and no model", async () => {
  const { repo, run } = await reader();
  await run(example("docs/getting-started.md", "With no browser and no model"));
  expect(git(repo.root, "show", "HEAD~:index.html")).toContain("<h1>Start free trial</h1>");
  expect(repo.read("index.html")).toBe(PAGE);
});

test("the command line: its first example, on the example app", async () => {
  const { repo, run } = await reader({ from: path.join(CHECKOUT, "apps/demo/example"), files: {} });
  await run(example("docs/cli.md", "The command line"));
  expect(git(repo.root, "log", "-1", "--format=%s%n", "-p", "HEAD^")).toMatch(
    /^Offer a trial\n[^]*\+ +<Button>Start free trial/,
  );
  expect(repo.read("src/App.jsx")).toContain("Get started");
});

test("the command line: how a request is printed", async () => {
  const { cli } = await reader({ script: [{ shell: "pnpm test" }] });
  const waiting = cli.run(["agent", "run", "Go"]);
  const output = listen(waiting);
  const withoutIds = (text: string) => text.replaceAll(/\b[0-9a-f]{12}\b/g, "<id>");
  const shown = example("docs/cli.md", "Permissions and questions").replace("claude", "bot");
  await expect.poll(() => withoutIds(output.stderr)).toContain(withoutIds(shown));
  await cli.ok("agent", "cancel");
  await waiting;
});

test("direct, then each way to apply, revert, and dropping the refs", async () => {
  const { repo, run } = await reader();
  const edit = example("docs/direct.md", "Exact edits with `direct`");
  const [commit, noCommit, revert] = example("docs/apply.md", "Apply and revert").split("\n");
  for (const [apply, status] of [
    [commit, ""],
    [noCommit, " M src/App.tsx"],
  ]) {
    await run(edit + apply);
    expect(repo.read("src/App.tsx")).toContain("<button>Start free trial</button>");
    expect(git(repo.root, "status", "--porcelain")).toBe(status);
    await run(revert);
    expect(repo.read("src/App.tsx")).toBe(APP);
  }

  expect(git(repo.root, "for-each-ref")).toContain("refs/clicksmith/");
  await run(example("docs/storage.md", "The git directory"));
  expect(git(repo.root, "for-each-ref", "--format=%(refname)")).toBe("refs/heads/main");
});

test("apply: getting a file back after a revert in place", async () => {
  const { repo, cli, run } = await reader({ script: [{ write: "src/App.tsx", content: "edited\n" }] });
  const { runId } = await cli.json("run", "Go", "--isolation", "inplace");
  await cli.ok("revert");
  expect(repo.read("src/App.tsx")).toBe(APP);
  await run(example("docs/apply.md", "What apply does").replace("<runId>", runId));
  expect(repo.read("src/App.tsx")).toBe("edited\n");
});

test("direct: a shared component", async () => {
  const [component, , ...uses] = example("docs/direct.md", "Shared components").trim().split("\n");
  const source = [component, "export const App = () => <>", ...uses, "</>;", ""].join("\n");
  const { repo, cli } = await reader({ files: { "App.jsx": source } });
  const client = await cli.client();
  const element = {
    locator: { kind: "source", file: "App.jsx", line: 1 },
    el: { tag: "button", text: "Upgrade" },
    owners: [{ name: "Button", file: "App.jsx", line: 4 }],
    instance: { index: 1, count: 2 },
    frameworkHints: { ownerCounts: [1] },
  };
  const execution = { agentId: "direct", mode: "edit", autoApply: true };
  const { runId } = await client.run({ prompt: "text #1 Buy", elements: [element], execution });
  await client.waitForRun(runId);
  expect(repo.read("App.jsx")).toBe(source.replace("Upgrade", "Buy"));
});

test("the protocol: a first call", async () => {
  const { cli, run } = await reader();
  const client = await cli.client();
  const { stdout } = await run(
    example("docs/protocol.md", "A first call").replace(/http:[^ ]*8722/, client.url),
  );
  const { runId } = await client.waitForRun(JSON.parse(stdout).runId);
  expect(await client.getDiff(runId)).toContain("+  <h1>Start free trial</h1>");
});
