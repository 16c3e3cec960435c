import fs from "node:fs";
import path from "node:path";
import type { AppServer, PreviewSource } from "@clicksmith/protocol";
import { Git } from "../git/git.js";
import { type Comparison, type Difference, readRunFiles } from "./compare.js";
import { findGlobbed } from "./globs.js";
import type { ChangedFiles } from "./put-file.js";
import { isBuildConfig, isDependencyFile, isKnownKind, namesOutside, runsWhenBuilt } from "./risks.js";

const MAX_FILES = 300;
const MAX_BYTES = 32 * 2 ** 20;

/** How a comparison is shown: as `files` in the app's own server or, given a `reason`, by a second one. */
export interface PreviewPlan {
  comparison: Comparison;
  files: PreviewSource["files"];
  /** For the second server. */
  runFiles: ChangedFiles;
  reason?: string;
}

export async function planPreview(
  repoRoot: string,
  app: AppServer,
  comparison: Comparison,
  signal?: AbortSignal,
): Promise<PreviewPlan> {
  const git = new Git({ cwd: repoRoot, signal });
  const { differences, version } = comparison;
  const byServer = async (reason: string): Promise<PreviewPlan> => ({
    comparison,
    files: [],
    runFiles: await readRunFiles(git, differences),
    reason,
  });
  if (differences.length === 0) return { comparison, files: [], runFiles: new Map() };

  const reason = reasonByName(repoRoot, app, differences);
  if (reason) return byServer(reason);
  if ((await totalSize(git, differences)) > MAX_BYTES)
    return byServer("The change is too large for hot reload.");

  const [contents, globbed] = await Promise.all([
    readRunFiles(git, differences),
    findGlobbed(git, version.tree, differences),
  ]);
  if (globbed) return byServer(`${globbed} is found by import.meta.glob, which reads the disk.`);
  for (const { path: file, status } of differences) {
    const content = contents.get(file)?.content.toString() ?? "";
    const today = (): string => (status === "M" ? fs.readFileSync(path.join(repoRoot, file), "utf8") : "");
    if (runsWhenBuilt(file, content, today)) return byServer(`Building ${file} runs code.`);
    if (namesOutside(repoRoot, file, content, today))
      return byServer(`${file} names a path outside the project.`);
  }
  return {
    comparison,
    runFiles: new Map(),
    files: differences.map((each) => ({
      path: each.path,
      content: contents.get(each.path)?.content.toString("base64") ?? null,
    })),
  };
}

function reasonByName(repoRoot: string, app: AppServer, differences: Difference[]): string | undefined {
  if (!app.hotPreviews)
    return app.whyNotHot ?? `The app's ${app.framework ? "code runs on its server" : "server is not Vite"}.`;
  if (differences.length > MAX_FILES) return "The change is too large for hot reload.";
  for (const { path: file, mode } of differences) {
    if (isDependencyFile(file)) return `${file} lists dependencies.`;
    if (isBuildConfig(repoRoot, app, file)) return `${file} is part of the build's config.`;
    if (!/^(?:100|000)/.test(mode)) return `${file} is a link.`;
    if (!isKnownKind(file)) return `Hot reload cannot vouch for a file such as ${file}.`;
  }
  for (const { name, onlyLists, tool = "Vite" } of app.diskReaders ?? []) {
    const moved = differences.find(({ status }) => status !== "M");
    if (!onlyLists) return `The ${tool} plugin ${name} may read your files from the disk.`;
    if (moved)
      return `${moved.path} is ${moved.status === "A" ? "new" : "deleted"}, and the Vite plugin ${name} lists files on the disk.`;
  }
  return undefined;
}

async function totalSize(git: Git, differences: Difference[]): Promise<number> {
  const input = differences.map(({ status, blob }) => (status === "D" ? "" : `${blob}\n`)).join("");
  const sizes = await git.line(["cat-file", "--batch-check=%(objectsize)"], { input });
  return sizes.split("\n").reduce((sum, size) => sum + Number(size), 0);
}
