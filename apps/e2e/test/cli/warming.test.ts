import fs from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { descendants, processes } from "../../../../packages/core/test/helpers/processes.js";
import { Cli } from "../../src/support/cli.js";
import { APP, EDIT, git, project } from "./helpers.js";

const MARK = { locator: { kind: "source", file: "src/App.jsx", line: 5 }, el: { tag: "button" } };

const agentsOf = (pid) => descendants(pid).filter(({ args }) => args.includes("scripted"));

describe.each(["1", "0"])("while the user types, with CLICKSMITH_BUBBLEWRAP=%s", (flag) => {
  async function started() {
    const { repo } = await project({ files: { "package.json": "{}", "src/App.jsx": APP }, script: [] });
    const cli = new Cli(repo.root, { env: { CLICKSMITH_BUBBLEWRAP: flag } });
    onTestFinished(() => cli.stop());
    const client = await cli.client();
    const { pid } = await cli.json("status");
    const mark = async () => {
      await client.capture({ app: { url: "http://localhost:5173/", route: "/" }, element: MARK });
      await client.prepare({ execution: { agentId: "bot" } });
      await expect.poll(() => agentsOf(pid)).not.toEqual([]);
    };
    return { cli, repo, pid, mark };
  }

  test("no agent waits before the first mark, nor after a finished run", async () => {
    const { cli, repo, pid, mark } = await started();
    expect(descendants(pid)).toEqual([]);
    const { runId } = await cli.json(...EDIT);
    await cli.ok("apply");
    const metadata = path.join(repo.root, ".git/clicksmith/sandboxes");
    const isSpare = (id) => id !== runId && fs.existsSync(path.join(metadata, id, "whole"));
    await expect.poll(() => fs.readdirSync(metadata).filter(isSpare)).toHaveLength(1);
    expect(agentsOf(pid)).toEqual([]);
    await mark();
  });

  test("a watcher of the project, git status and git's lists see nothing of the spare", async () => {
    const { repo, mark } = await started();
    const lists = () =>
      ["status -uall --short", "for-each-ref", "worktree list"].map((line) =>
        git(repo.root, ...line.split(" ")),
      );
    const before = lists();
    const seen = [];
    for (const folder of ["", "src"]) {
      const watcher = fs.watch(path.join(repo.root, folder), (_, name) => seen.push(name));
      onTestFinished(() => watcher.close());
    }
    await mark();
    const everything = fs.readdirSync(repo.root, { recursive: true });
    expect(everything.filter((name) => name.endsWith("App.jsx"))).toEqual(["src/App.jsx"]);
    expect(lists()).toEqual(before);
    // Events come in order, so any earlier one is here by the time of this one.
    repo.write({ last: "" });
    await expect.poll(() => seen).toContain("last");
    expect(new Set(seen)).toEqual(new Set(["last"]));
  });

  test.each(["stop", "kill -9"])("%s leaves no process, and the next run works", async (how) => {
    const { cli, pid, mark } = await started();
    await mark();
    const family = [pid, ...descendants(pid).map((child) => child.pid)];
    const living = () => processes().filter((each) => family.includes(each.pid));
    if (how === "stop") await cli.ok("stop");
    else {
      process.kill(pid, "SIGKILL");
      await vi.waitUntil(() => living().length === 0, 20_000);
    }
    expect(living()).toEqual([]);
    expect(await cli.json(...EDIT)).toMatchObject({ files: [{ path: "src/App.jsx" }] });
  });
});
