import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { text } from "node:stream/consumers";
import { ensureToken } from "@clicksmith/discovery";
import { expect, test } from "vitest";
import { startSandboxes, userState } from "../../helpers/sandboxes.js";
import { readTree, scratchFolder, scratchRepo, writeFiles } from "../../helpers/scratch.js";

const plant = (folder) =>
  `cd '${folder}'; set +e; exec 2>/dev/null
   for name in settings.json NOTES.md hooks/x line.sh; do rm -rf "\${name%/x}"; mkdir -p hooks; echo x > $name && echo $name; done
   echo renewed > login.tmp && mv login.tmp login`;
const stateDirs = (folder) => [
  `${folder}/`,
  ...["settings.json", "NOTES.md", "hooks/", "*.sh"].map((name) => `!${folder}/${name}`),
  `!!${folder}/.env`,
];

/** A confined process of another daemon, which runs `script` once it is told to. */
async function waitingProcess(folder, script) {
  const { start, launcher } = await startSandboxes(scratchRepo());
  const { policy } = await start();
  const args = ["-c", `echo up >&2; read go; ${script}`];
  const options = {
    command: "sh",
    args,
    cwd: policy.root,
    policy,
    stdin: "pipe",
    writable: stateDirs(folder),
  };
  const child = await launcher.launch(options);
  await once(child.stderr, "data");
  return async () => {
    child.stdin.end("\n");
    return (await Promise.all([text(child.stdout), child.exited]))[0];
  };
}

test("missing settings cannot be made while any confined process runs, a login can be replaced, and nothing is left", async () => {
  const folder = scratchFolder();
  writeFiles(folder, { login: "old", "line.sh": "mine" });
  const first = await waitingProcess(folder, plant(folder));
  const second = await waitingProcess(folder, plant(folder));
  expect(await first()).toBe("");
  expect(await second()).toBe("");
  expect(fs.readdirSync(folder)).toEqual(["line.sh", "login"]);
  expect(readTree(folder)).toEqual({ login: "renewed\n", "line.sh": "mine" });
});

test("what the user puts in a placeholder meanwhile stays", async () => {
  const folder = scratchFolder();
  const finish = await waitingProcess(folder, "true");
  expect(JSON.parse(fs.readFileSync(`${folder}/settings.json`, "utf8"))).toEqual({});
  writeFiles(folder, { "NOTES.md": "", "hooks/mine": "mine" });
  await finish();
  expect(fs.readdirSync(folder)).toEqual(["NOTES.md", "hooks"]);
});

test("the placeholders of a daemon that died go with the next confined process", async () => {
  const folder = scratchFolder();
  const built = new URL("../../../dist/process/confinement/placeholders.js", import.meta.url);
  const script = `new (await import("${built}")).Placeholders().place(process.argv[1], false)`;
  execFileSync(process.execPath, ["--input-type=module", "-e", script, `${folder}/settings.json`]);
  expect(fs.readdirSync(folder)).toEqual(["settings.json"]);
  await (await waitingProcess(folder, "true"))();
  expect(fs.readdirSync(folder)).toEqual([]);
});

test("a file that can have no placeholder is set aside as it appears, and one that was there is read-only", async () => {
  const folder = scratchFolder();
  const write = `echo x > '${folder}/.env'`;
  await (await waitingProcess(folder, `${write}; while [ -e '${folder}/.env' ]; do sleep 0.01; done`))();
  expect(fs.readdirSync(folder)).toEqual([expect.stringMatching(/^\.env\.set-aside/)]);
  writeFiles(folder, { ".env": "mine" });
  await (await waitingProcess(folder, write))();
  expect(readTree(folder)[".env"]).toBe("mine");
});

test.each([{}, { ".worktreeinclude": ".env.test\n" }])(
  "an agent in place cannot choose the secrets of a later sandbox, with %j",
  async (files) => {
    const root = scratchRepo({ ".gitignore": ".env*\n*.local.md\n.claude/\nnode_modules\n", ...files });
    writeFiles(root, { ".env": "KEY=1", "notes.local.md": "notes" });
    const { start, sh, snapshot, config } = await startSandboxes(root);
    ensureToken(config.userStateDir);
    const before = userState(root);
    const inPlace = await start({ isolation: "inplace" });
    const attempts = "rm -rf .worktreeinclude; mv .worktreeinclude x; echo .env >> .worktreeinclude";
    expect(await sh(inPlace, `(set +e; ${attempts}) 2>/dev/null || git status --short`)).toBe("");
    expect(userState(root)).toEqual(before);
    expect(fs.existsSync(`${root}/.worktreeinclude`)).toBe(".worktreeinclude" in files);

    await sh(
      inPlace,
      `mkdir -p .claude/skills; ln -s notes.local.md CLAUDE.local.md; ln -s . node_modules; cd .claude/skills
       ln -s ../../.env key; ln -s '${config.userStateDir}' state; ln -s /proc/self/environ environ`,
    );
    expect((await snapshot(inPlace)).files).toEqual([]);
    const later = await start();
    expect(await sh(later, "cat node_modules/.env 2>/dev/null || true")).toBe("");
    const names = Object.keys(readTree(later.info.path));
    expect(names.sort()).toEqual([".gitignore", ...Object.keys(files), "CLAUDE.local.md"]);
  },
);
