import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { NEVER } from "../helpers/config.js";
import {
  BOTH_WAYS,
  envWithBubblewrap,
  OLD_BUBBLEWRAP,
  startSandboxes,
  userState,
} from "../helpers/sandboxes.js";
import { readTree, scratchFolder, scratchRepo, writeFiles } from "../helpers/scratch.js";

describe.each(BOTH_WAYS)("with bubblewrap: $bubblewrap", (way) => {
  test("agents' files and those that .worktreeinclude names are copied, and never enter the patch", async () => {
    const root = scratchRepo({
      ".gitignore": ".claude/\n*.local.md\n.env*\ncerts/\ndist/\n",
      ".worktreeinclude": "\uFEFF.env.*\r\n# a comment\r\n!.env.production\r\ncerts/*.pem\r\n",
      "web/a.txt": "",
    });
    const copied = [
      ".claude/settings.local.json",
      ".claude/skills/x/SKILL.md",
      "web/CLAUDE.local.md",
      "web/.env.test",
      "certs/dev.pem",
    ];
    const left = [".env", ".env.production", ".claude/worktrees/w/CLAUDE.md", "certs/root.key", "dist/a.js"];
    writeFiles(root, Object.fromEntries([...copied, ...left].map((name) => [name, name])));
    const before = userState(root);
    const { start, sh, snapshot } = await startSandboxes(root, way);
    const sandbox = await start();
    const names = Object.keys(readTree(sandbox.info.path));
    expect(names.sort()).toEqual([".gitignore", ".worktreeinclude", "web/a.txt", ...copied].sort());
    expect((await snapshot(sandbox)).ignoredChanges).toBeUndefined();

    await sh(sandbox, "echo edit >> web/.env.test; touch .claude/new.json");
    expect((await snapshot(sandbox)).ignoredChanges).toEqual([".claude/new.json", "web/.env.test"]);
    await sh(sandbox, "rm .claude/new.json; : > .gitignore; git add -A");
    expect((await snapshot(sandbox)).files).toEqual([{ path: ".gitignore", status: "modified" }]);
    expect(userState(root)).toEqual(before);
  });

  test("setup runs once, and what it makes is not the agent's work", async () => {
    const root = scratchRepo({ ".gitignore": "dist/\n", lock: "1\n" });
    const setup = "echo building; mkdir dist; echo x >> dist/runs; echo 2 >> lock; touch generated edited";
    const { open, sh, snapshot } = await startSandboxes(root, { ...way, projectConfig: { setup } });
    const sandbox = await open();
    let output = "";
    await sandbox.provision({ signal: NEVER, onOutput: (chunk) => (output += chunk) });
    await sandbox.provision({ signal: NEVER });
    expect(output).toBe("building\n");
    expect(await sh(sandbox, "cat dist/runs; echo mine > edited")).toBe("x");
    const result = await snapshot(sandbox);
    expect(result.files).toEqual([{ path: "edited", status: "added" }]);
    expect(result.ignoredChanges).toBeUndefined();

    await sh(sandbox, ": > .gitignore; echo mine > dist/mine");
    const { files } = await snapshot(sandbox);
    expect(files.map((file) => file.path)).toEqual([".gitignore", "dist/mine", "edited"]);
  });

  test("a setup that fails or is canceled says so, and leaves no patch", async () => {
    const setup =
      "echo 2 > a.txt; touch half; echo no compiler; if [ -e ran.log ]; then sleep 600; fi; touch ran.log; exit 3";
    const root = scratchRepo({ "a.txt": "1", ".gitignore": "*.log" });
    const { open, snapshot } = await startSandboxes(root, { ...way, projectConfig: { setup } });
    const sandbox = await open();
    await expect(sandbox.provision({ signal: NEVER })).rejects.toMatchObject({
      code: "SETUP_FAILED",
      message: expect.stringMatching(/code 3.*\nno compiler$/),
    });
    const controller = new AbortController();
    const canceled = sandbox.provision({ signal: controller.signal, onOutput: () => controller.abort() });
    await expect(canceled).rejects.toMatchObject({ name: "AbortError" });
    expect((await snapshot(sandbox)).files).toEqual([]);
  });

  test("clean-up follows no link", async () => {
    const precious = scratchFolder();
    writeFiles(precious, { "a.txt": "mine", "deep/b.txt": "mine" });
    const { start, sh, close } = await startSandboxes(scratchRepo({ "src/a.txt": "", "b.txt": "" }), way);
    const [reused, deleted, replaced] = [await start(), await start(), await start()];
    for (const sandbox of [reused, deleted]) {
      await sh(
        sandbox,
        `rm -r src b.txt; ln -s ${precious} src; ln -s ${precious} extra; ln -s ${precious}/a.txt b.txt`,
      );
    }
    fs.rmSync(replaced.info.path, { recursive: true });
    fs.symlinkSync(precious, replaced.info.path);
    await reused.dispose();
    await deleted.dispose();
    expect(readTree((await start()).info.path)).toEqual({ "src/a.txt": "", "b.txt": "" });
    await replaced.dispose();
    await start();
    await close();
    expect(readTree(precious)).toEqual({ "a.txt": "mine", "deep/b.txt": "mine" });
  });
});

function repoWithDependencies() {
  const root = scratchRepo({
    ".gitignore": "node_modules/\n",
    "ui/index.js": "module.exports = 'ui'",
    "web/index.js": "",
  });
  writeFiles(root, {
    "node_modules/.pnpm/dep/index.js": "module.exports = 'dep'",
    "web/node_modules/.keep": "",
  });
  fs.symlinkSync("../../node_modules/.pnpm/dep", path.join(root, "web/node_modules/dep"));
  fs.symlinkSync("../../ui", path.join(root, "web/node_modules/ui"));
  return root;
}

test.each([
  ["overlays", () => ({})],
  ["an older bubblewrap", () => ({ env: envWithBubblewrap(OLD_BUBBLEWRAP) })],
  ["no bubblewrap", () => ({ bubblewrap: false })],
])("with %s, dependencies work, and no write reaches the user's or the patch", async (_, way) => {
  const root = repoWithDependencies();
  const before = userState(root);
  const { start, sh, snapshot, prepare } = await startSandboxes(root, way());
  await prepare();
  for (const sandbox of [await start(), await start()]) {
    await sh(
      sandbox,
      `echo "module.exports = 'edited'" > ui/index.js; echo kept > web/node_modules/cache; rm .gitignore`,
    );
    expect(
      await sh(sandbox, `cd web; node -p "require('dep') + require('ui')"; cat node_modules/cache`),
    ).toBe("depedited\nkept");
    await sh(sandbox, "(echo broken > web/node_modules/dep/index.js) 2>/dev/null || true");
    const result = await snapshot(sandbox);
    expect(result.files.map((file) => file.path)).toEqual([".gitignore", "ui/index.js"]);
    expect(result.ignoredChanges).toBeUndefined();
  }
  expect(userState(root)).toEqual(before);
});

test("on Linux, a process that joins a sandbox sees what the first has installed, and does not disturb it", async () => {
  const { start, sh, launcher } = await startSandboxes(repoWithDependencies());
  const sandbox = await start();
  const { policy } = sandbox;
  const script = "echo one > node_modules/first; echo up; read _; mkdir node_modules/.pnpm/cache";
  const first = await launcher.launch({
    command: "sh",
    args: ["-ec", script],
    cwd: policy.root,
    policy,
    stdin: "pipe",
  });
  await once(first.stdout, "data");
  expect(await sh(sandbox, "cat node_modules/first; mkdir node_modules/.pnpm/cache")).toBe("one");
  first.stdin.end("\n");
  expect(await first.exited).toEqual({ exitCode: 0 });
  expect(await sh(sandbox, "ls node_modules/.pnpm")).toBe("cache\ndep");
});
