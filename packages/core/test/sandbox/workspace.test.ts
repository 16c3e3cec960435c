import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { BOTH_WAYS, startSandboxes } from "../helpers/sandboxes.js";
import { commitFiles, readTree, scratchFolder, scratchRepo, writeFiles } from "../helpers/scratch.js";

const installed = (name) => `link:${fs.realpathSync(fileURLToPath(new URL(name, import.meta.url)))}`;
const manifest = (name, more = {}) => JSON.stringify({ name, version: "1.0.0", type: "module", ...more });

function tarball(name, value) {
  const folder = scratchFolder("package");
  writeFiles(path.join(folder, "package"), {
    "package.json": manifest(name, { main: "index.js" }),
    "index.js": `export default ${value};\n`,
    "index.d.ts": "declare const value: number;\nexport default value;\n",
  });
  execFileSync("tar", ["czf", "package.tgz", "package"], { cwd: folder });
  return path.join(folder, "package.tgz");
}

test.each(BOTH_WAYS)(
  "an agent adds a package, type-checks and tests in a pnpm workspace, with bubblewrap: $bubblewrap",
  async (way) => {
    const home = scratchFolder("home");
    const env = { PATH: process.env.PATH, HOME: home, CI: "1", pnpm_config_offline: "true" };
    const root = scratchRepo({
      ".gitignore": "node_modules\n",
      "pnpm-workspace.yaml": "packages: [packages/*]\n",
      "package.json": manifest("root", {
        devDependencies: {
          typescript: installed("../../node_modules/typescript"),
          vitest: installed("../../../../node_modules/vitest"),
        },
      }),
      "tsconfig.json": JSON.stringify({
        compilerOptions: { module: "nodenext", strict: true, noEmit: true },
        files: ["packages/app/sum.ts"],
      }),
      "vitest.config.ts": "export default { test: { globals: true, pool: 'threads' } };\n",
      "packages/lib/package.json": manifest("lib", { exports: "./index.ts" }),
      "packages/lib/index.ts": "export const old = 0;\n",
      "packages/app/package.json": manifest("app", {
        dependencies: { lib: "workspace:*", one: `file:${tarball("one", 1)}` },
      }),
    });
    execFileSync("pnpm", ["install"], { cwd: root, env });
    commitFiles(root, {}, "Lock");
    const before = { main: readTree(root), home: readTree(home) };

    const { start, sh, snapshot } = await startSandboxes(root, { ...way, env });
    const sandbox = await start();
    writeFiles(sandbox.info.path, {
      "packages/lib/index.ts": "export const four = 4;\n",
      "packages/app/sum.ts":
        'import { four } from "lib";\nimport one from "one";\nimport two from "two";\nexport const sum: number = one + two + four;\n',
      "packages/app/sum.test.js":
        'import { sum } from "./sum.ts";\ntest("sum", () => expect(sum).toBe(7));\n',
    });
    await sh(sandbox, `pnpm --filter app add ${tarball("two", 2)}`);
    expect(await sh(sandbox, "pnpm exec tsc; NO_COLOR=1 pnpm exec vitest run")).toMatch(/Tests +1 passed/);

    const result = await snapshot(sandbox);
    expect(result.files.map((file) => file.path)).toEqual([
      "packages/app/package.json",
      "packages/app/sum.test.js",
      "packages/app/sum.ts",
      "packages/lib/index.ts",
      "pnpm-lock.yaml",
    ]);
    expect(result.ignoredChanges).toBeUndefined();
    expect(readTree(root)).toEqual(before.main);
    // Only confinement keeps the package out of the user's store.
    expect(Object.keys(readTree(home)).length === Object.keys(before.home).length).toBe(way.bubblewrap);
  },
);
