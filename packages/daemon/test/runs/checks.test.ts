import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { OUTPUT_CHARS } from "../../../core/src/process/run-to-end.js";
import { git, scratchFolder, writeFiles } from "../helpers/bare-daemon.js";
import { project } from "../sandbox/helpers.js";

async function start(checks: string[] | Record<string, string>, script = "echo 1 > b.txt") {
  const daemon = await project(false, { config: { checks } });
  const { until, events } = await daemon.socket();
  const { runId, sandbox } = await daemon.run(script);
  const reports = () => events().flatMap(({ check }) => check ?? []);
  const reported = (count: number) => until("check", count).then(reports);
  return { ...daemon, runId, folder: sandbox.path, reported };
}

test("each check is reported as it starts and ends, and a failure stops none of the rest", async () => {
  const { reported } = await start({
    types: "printf '\\033[31mwrong\\033[0m' >&2; exit 2",
    tests: "head -n 1 a.txt",
  });
  expect(await reported(4)).toEqual([
    { name: "types", turn: 1, status: "running" },
    { name: "types", turn: 1, status: "failed", output: "wrong" },
    { name: "tests", turn: 1, status: "running" },
    { name: "tests", turn: 1, status: "passed", output: "one" },
  ]);
});

test("on Linux, a confined check gets pnpm's folders by no variable that npm would warn of", async () => {
  const checks = ["env | grep '_dir=.*/cache/pnpm' | cut -d_ -f1 | sort -u"];
  const { check } = await project(true, { config: { checks } });
  expect((await check("echo 1 > b.txt")).output).toBe("pnpm");
});

test("on Linux, npm's warnings of the variables that an older pnpm needs are left out, and no others", async () => {
  const checks = ['npm_config_mine=1 npm config get depth; echo "$npm_config_store_dir"'];
  const { check } = await project(true, { files: { "pnpm-lock.yaml": "" }, config: { checks } });
  const { output } = await check("echo 1 > b.txt");
  // npm warns from version 11.2 on.
  expect(output).toMatch(/^(npm warn Unknown env config "mine".*\n)?null\n.*pnpm-store$/);
});

test("a list's commands are their own names, and only the end of a flood is kept", async () => {
  const flood = "yes é | head -n 3000000; echo verdict";
  const [, result] = await (await start([flood])).reported(2);
  expect(result).toMatchObject({ name: flood, output: expect.stringMatching(/^[é\n]+verdict$/) });
  expect(result.output.length).toBeLessThanOrEqual(OUTPUT_CHARS);
});

test("a follow-up ends the running check first, and no other starts", async () => {
  const { folder, runId, followUp, configure, reported, root } = await start([
    "echo $$ > pid.tmp; mv pid.tmp pid; exec sleep 600",
    "touch next",
  ]);
  await expect.poll(() => fs.existsSync(path.join(folder, "pid"))).toBe(true);
  const pid = Number(fs.readFileSync(path.join(folder, "pid"), "utf8"));
  configure({});
  await followUp(runId, `kill -0 ${pid} || echo gone > ${root}/seen`);
  expect((await reported(2)).map(({ status }) => status)).toEqual(["running", "canceled"]);
  expect(fs.readFileSync(path.join(root, "seen"), "utf8")).toBe("gone\n");
  expect(fs.existsSync(path.join(folder, "next"))).toBe(false);
});

test("a check that cannot start fails with the cause", async () => {
  const { reported, folder } = await start(['rm -r "$PWD"', "true"]);
  expect((await reported(4))[3]).toMatchObject({ status: "failed", output: expect.stringContaining(folder) });
});

const SLOW_CHECK = "echo 1 > output.txt; exec sleep 600";

test.each(["apply", "follow-up"])(
  "a save made while a check runs outlives the %s, and is named",
  async (next) => {
    const { folder, runId, root, ok, followUp, configure } = await start([SLOW_CHECK]);
    await expect.poll(() => fs.existsSync(path.join(folder, "output.txt"))).toBe(true);
    writeFiles(folder, { "a.txt": "by hand\n" });
    configure({});
    await (next === "apply" ? ok(`POST /apply/${runId}`, {}) : followUp(runId, "true"));
    const { files, setAside } = await ok(`GET /run/${runId}`);
    expect(files).toMatchObject([{ path: "b.txt" }]);
    expect(setAside).toMatchObject([{ files: ["a.txt", "output.txt"] }]);
    expect(git(root, "show", `${setAside[0].ref}:a.txt`)).toBe("by hand");
  },
);

test("nothing is set aside after a check that writes only what git ignores", async () => {
  const { runId, ok, reported } = await start(["mkdir dist; touch dist/a.js"]);
  await reported(2);
  await ok(`POST /apply/${runId}`, {});
  expect(await ok(`GET /run/${runId}`)).not.toHaveProperty("setAside");
});

test("after a crash during a check, edits made by hand still become a turn", async () => {
  const { folder, runId, root, restart } = await start([SLOW_CHECK]);
  await expect.poll(() => fs.existsSync(path.join(folder, "output.txt"))).toBe(true);
  // A daemon that is killed leaves the sandbox's records as they are while the check runs.
  const [records, copy] = [path.join(root, ".git/clicksmith/sandboxes", runId), scratchFolder()];
  const filter = (file: string) => file === records || file.endsWith(".json");
  fs.cpSync(records, copy, { recursive: true, filter });
  const { ok, refused, read } = await restart(() => fs.cpSync(copy, records, { recursive: true }));
  writeFiles(folder, { "a.txt": "by hand\n" });
  expect(await refused(`POST /apply/${runId}`, {})).toMatchObject({ code: "SANDBOX_EDITED" });
  await ok(`POST /apply/${runId}`, {});
  expect(read("a.txt")).toBe("by hand\n");
});
