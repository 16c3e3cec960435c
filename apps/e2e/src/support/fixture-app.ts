import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import getPort from "get-port";
import { linkPackages } from "./link-packages.js";

const FIXTURES = fileURLToPath(new URL("../../fixtures", import.meta.url));
const IGNORED =
  "node_modules\n.next\n.svelte-kit\n.turbo\n.astro\n.nuxt\n.angular\n.react-router\n__pycache__\nstorybook.lock\ndist\n.env.local\n";

export type Files = Record<string, string | Buffer>;

export interface FixtureOptions {
  /** Laid over the fixture's own. */
  files?: Files;
  /** More packages, by the name to install them under and their name among this package's dev dependencies. */
  packages?: Record<string, string>;
  /** Installs its packages and these from the registry, in place of linking ours. For slow tests. */
  install?: string[];
}

export interface FixtureApp {
  root: string;
  /** What `{{PORT}}` stands for in its files. */
  port: number;
}

/** A committed copy of an app, by its name in `fixtures/` or its folder, with its packages in place. */
export async function createFixtureApp(
  name: string,
  { files = {}, packages = {}, install }: FixtureOptions = {},
): Promise<FixtureApp> {
  const root = fs.mkdtempSync(path.join(process.env.TEST_SCRATCH as string, `${path.basename(name)}-`));
  fs.cpSync(path.resolve(FIXTURES, name), root, {
    recursive: true,
    filter: (file) => path.basename(file) !== "node_modules",
  });
  // The lockfile makes it an npm project: pnpm would want to install before it runs a script.
  if (!fs.existsSync(path.join(root, "package-lock.json"))) writeFiles(root, { "package-lock.json": "{}\n" });
  writeFiles(root, { ".gitignore": IGNORED, ...files });

  const ports: Record<string, number> = { PORT: await getPort(), API_PORT: await getPort() };
  const members: string[] = [];
  for (const file of fs.readdirSync(root, { recursive: true, encoding: "utf8" })) {
    if (!/\.js(?:on)?$/.test(file)) continue;
    const text = fs.readFileSync(path.join(root, file), "utf8");
    writeFiles(root, { [file]: text.replace(/\{\{(\w*PORT)\}\}/g, (_, key: string) => String(ports[key])) });
    if (/^packages.[^/]+.package\.json$/.test(file)) members.push(path.dirname(file));
  }

  const { dependencies, devDependencies } = JSON.parse(
    fs.readFileSync(path.join(root, "package.json"), "utf8"),
  );
  const own = Object.keys({ ...dependencies, ...devDependencies }).map((each) => [each, each]);
  if (install) await installPackages(root, install);
  else linkPackages(root, { ...Object.fromEntries(own), ...packages }, members);

  git(root, "init", "-q");
  git(root, "add", "-A");
  git(root, "commit", "-qm", "Start");
  return { root, port: ports.PORT as number };
}

async function installPackages(cwd: string, more: string[]): Promise<void> {
  const cache = path.join(process.env.TEST_SCRATCH as string, "npm-cache");
  await execa("npm", ["install", "--no-audit", "--no-fund", "--cache", cache, ...more], { cwd });
}

export function writeFiles(root: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), content);
  }
}

export function git(cwd: string, ...args: string[]): string {
  return execFileSync("git", args, { cwd, encoding: "utf8", stdio: "pipe" }).trimEnd();
}
