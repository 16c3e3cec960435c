import { execFile } from "node:child_process";
import fs from "node:fs/promises";
import path from "node:path";
import { unescape as decode } from "node:querystring";
import { promisify } from "node:util";
import type { PreviewSource } from "@clicksmith/protocol";
import { REPOSITORY_VARIABLES } from "@clicksmith/protocol/lite";
import { STATE_FOLDER } from "./state-folder.js";

export interface PageOrigin {
  /** As it was requested. */
  url: string;
  repoRoot: string;
  /** The second server, if that sent the page. */
  second?: Pick<NonNullable<PreviewSource["server"]>, "root" | "newFiles">;
}

const PAGE = /\.html?$/i;
const LIST_MS = 30_000;
const NOT_THE_USERS = ["node_modules", STATE_FOLDER];

/** The HTML file of the repository that has exactly these bytes, or none if the match is ambiguous. */
export async function findPage(
  body: Buffer,
  { url, repoRoot, second }: PageOrigin,
): Promise<string | undefined> {
  // Git would obey a config that the previewed code has left in its sandbox, so it lists the main tree.
  const files = [...new Set([...(await listPages(repoRoot)), ...(second?.newFiles ?? [])])].filter(
    (file) => PAGE.test(file) && !file.split("/").some((name) => NOT_THE_USERS.includes(name)),
  );
  const root = await fs.realpath(second?.root ?? repoRoot);
  const answers = await Promise.all(
    files.map((file) => holds(path.join(root, file), body).catch(() => false)),
  );
  const equal = files.filter((_, index) => answers[index]);
  return equal.length > 1 ? namedBy(url, equal) : equal[0];
}

async function listPages(cwd: string): Promise<string[]> {
  const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", ":(icase)*.htm*"];
  const env = { ...process.env, ...REPOSITORY_VARIABLES };
  const { stdout } = await promisify(execFile)("git", args, {
    cwd,
    env,
    maxBuffer: Infinity,
    timeout: LIST_MS,
  });
  return stdout.split("\0");
}

async function holds(file: string, body: Buffer): Promise<boolean> {
  const stats = await fs.lstat(file);
  if (!stats.isFile() || stats.size !== body.length || (await fs.realpath(file)) !== file) return false;
  // Previewed code could have put a link or a pipe there since.
  const flag = fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK;
  return body.equals(await fs.readFile(file, { flag }));
}

/** Which folder a server serves is not known, so this is the one file whose path ends most like the URL's. */
function namedBy(url: string, files: string[]): string | undefined {
  const wanted = namesFromEnd(decode(url.split("?")[0] ?? ""));
  const scores = files.map((file) => {
    const names = namesFromEnd(file);
    const differing = wanted.findIndex((name, index) => name !== names[index]);
    const isIndex = /(?:^|\/)index\.html?$/i.test(file);
    return wanted.length === 0 ? Number(isIndex) : differing < 0 ? wanted.length : differing;
  });
  const best = Math.max(1, ...scores);
  const named = files.filter((_, index) => scores[index] === best);
  return named.length === 1 ? named[0] : undefined;
}

/** `/a/b`, `/a/b/`, `a/b.html` and `a/b/index.html` all give `b`, `a`. */
function namesFromEnd(pathname: string): string[] {
  const bare = pathname.replace(PAGE, "").replace(/(?:^|\/)index$/, "");
  return bare.split("/").filter(Boolean).reverse();
}
