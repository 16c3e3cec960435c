import fs from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { EDIT, git, project } from "./helpers.js";

const MARK = { locator: { kind: "source", file: "src/App.jsx", line: 5 }, el: { tag: "button" } };
const SHELL = { defaultAgent: "shell", agents: [{ id: "shell", command: "sh", args: ["-c", "{prompt}"] }] };

function proc(file: string) {
  try {
    return fs.readFileSync(`/proc/${file}`, "utf8");
  } catch {
    return "";
  }
}

/** Every process below this one. */
function familyOf(pid) {
  const children = proc(`${pid}/task/${pid}/children`).split(" ").filter(Boolean);
  return children.flatMap((child) => [child, ...familyOf(child)]);
}

const namesOf = (pids) => pids.map((pid) => proc(`${pid}/comm`).trim());
const living = (pids) => pids.filter((pid) => /^State:\s+[^Z\s]/m.test(proc(`${pid}/status`)));
/** What the daemon has launched carries a tag, and git's processes do not. */
const launchedBy = (pid) =>
  familyOf(pid).filter((each) => proc(`${each}/environ`).includes("CLICKSMITH_PROCESS="));

async function started() {
  const { cli, repo } = await project({ config: SHELL });
  const client = await cli.client();
  const { pid } = await cli.json("status");
  const mark = async () => {
    await client.capture({ app: { url: "http://localhost:5173/", route: "/" }, element: MARK });
    await expect.poll(() => namesOf(launchedBy(pid))).toContain("bash");
  };
  return { cli, repo, client, pid, mark };
}

describe.runIf(process.platform === "linux")("while the user types", () => {
  test("no agent waits before the first mark, nor after a finished run", async () => {
    const { cli, repo, pid, mark } = await started();
    expect(familyOf(pid)).toEqual([]);
    await cli.ok(...EDIT);
    await cli.ok("apply");
    const slots = path.join(repo.root, ".git/clicksmith/sandboxes");
    const spares = () => fs.readdirSync(slots).filter((name) => fs.existsSync(`${slots}/${name}/clock`));
    await expect.poll(spares).toHaveLength(1);
    expect(launchedBy(pid)).toEqual([]);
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
    const outsideGit = fs
      .readdirSync(repo.root, { recursive: true })
      .filter((name) => !name.startsWith(".git/"));
    expect(outsideGit.filter((name) => name.endsWith("App.jsx"))).toEqual(["src/App.jsx"]);
    expect(lists()).toEqual(before);
    // Events come in order, so any earlier one is here by the time of this one.
    repo.write({ last: "" });
    await expect.poll(() => seen).toContain("last");
    expect(new Set(seen)).toEqual(new Set(["last"]));
  });

  test.each(["stop", "kill -9"])("%s leaves no jail and no shell, and the next run works", async (how) => {
    const { cli, pid, mark } = await started();
    await mark();
    await expect.poll(() => namesOf(familyOf(pid)).filter((name) => name === "sh")).toHaveLength(16);
    const family = [pid, ...familyOf(pid)];
    if (how === "stop") await cli.ok("stop");
    else {
      process.kill(pid, "SIGKILL");
      await vi.waitUntil(() => living(family).length === 0, 20_000);
    }
    expect(namesOf(living(family))).toEqual([]);
    expect(await cli.json("run", "echo two > new.txt")).toMatchObject({ files: [{ path: "new.txt" }] });
  });
});
