import fs from "node:fs";
import path from "node:path";
import { type Project, STATE_FOLDER } from "@clicksmith/discovery";
import type { Finding } from "./finding.js";
import type { Package } from "./packages.js";

/** Tools that walk the project with no regard for `.gitignore`. */
const SCANNERS = [
  {
    uses: "vitest",
    name: "Vitest",
    harm: "runs the tests in sandboxes too",
    settings: /^vite(st)?\.config\./,
    fix: 'add "**/FOLDER/**" to test.exclude',
  },
  {
    uses: "jest",
    name: "Jest",
    harm: "runs the tests in sandboxes too",
    settings: /^jest\.config\./,
    fix: 'add "<rootDir>/FOLDER" to modulePathIgnorePatterns',
  },
  {
    uses: "eslint",
    name: "ESLint",
    harm: "lints sandboxes too",
    settings: /^(eslint\.config\.|\.eslintignore)/,
    fix: 'add "FOLDER/" to its global ignores',
  },
];

export function checkScanners(
  { root }: Project,
  packages: Package[],
  worktreeDir: string | undefined,
): Finding[] {
  const sandboxes = path.resolve(root, worktreeDir ?? path.join(STATE_FOLDER, "worktrees"));
  const outside = `set "worktreeDir": "../${path.basename(root)}-sandboxes" in ${STATE_FOLDER}/agents.config.json`;
  const findings = packages.flatMap((owner) => {
    const [top = ""] = path.relative(owner.folder, sandboxes).split(path.sep);
    if (
      top === ".." ||
      top === ".git" ||
      top === "node_modules" ||
      path.parse(owner.folder).root !== path.parse(sandboxes).root
    )
      return [];
    return SCANNERS.filter(
      ({ uses, settings }) => owner.uses.has(uses) && !mentions(owner, settings, top),
    ).map(
      ({ name, harm, fix }): Finding => ({
        name: "Sandbox folder",
        status: "warning",
        detail: `${name} ${harm}`,
        fix: `Either ${fix.replace("FOLDER", top)}, or ${outside}.`,
      }),
    );
  });
  return findings.length > 0
    ? findings
    : [{ name: "Sandbox folder", status: "ok", detail: `no known tool scans ${sandboxes}` }];
}

/** Settings are programs, so a mention of the folder is taken to exclude it. */
function mentions({ folder, text }: Package, settings: RegExp, word: string): boolean {
  const files = fs.readdirSync(folder).filter((file) => settings.test(file));
  return (
    text.includes(word) ||
    files.some((file) => fs.readFileSync(path.join(folder, file), "utf8").includes(word))
  );
}
