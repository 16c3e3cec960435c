import fs from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { STATE_FOLDER } from "../gateway/state-folder.js";

/** How a server was started. */
export interface ServerCommand {
  argv: string[];
  cwd: string;
  env: Record<string, string>;
}

const PEM_NAME = /\.(?:pem|key|crt|cert?)$/i;
const SKIPPED = ["node_modules", ".git", STATE_FOLDER];
const DEPTH = 3;
const MAX_BYTES = 2 ** 16;

/** The PEM files that a server may have read: those in its command or environment, files beside those, and the project's. */
export async function readPemFiles(start: ServerCommand, repoRoot: string): Promise<Map<string, string>> {
  const named = await readAll(namedBy(start));
  const nearby = await Promise.all([
    ...[...named.keys()].map((file) => listPemFiles(path.dirname(file), 0)),
    ...[...new Set([start.cwd, repoRoot])].map((folder) => listPemFiles(folder, DEPTH)),
  ]);
  return new Map([...named, ...(await readAll(nearby.flat()))]);
}

function namedBy({ argv, cwd, env }: ServerCommand): string[] {
  // As in `--key=a`, a quoted path in a shell's line, or Puma's `ssl://localhost:3000?key=a&cert=b`.
  const parts = argv.flatMap((word) => [word, ...word.split(/["'=]/), ...word.split(/[\s"'=?&,;]/)]);
  const values = Object.entries(env).flatMap(([name, value]) =>
    /CERT|KEY|SSL|TLS/i.test(name) ? value : [],
  );
  return [...parts, ...values].map((text) =>
    path.resolve(
      cwd,
      text.replace(/^~(?=\/)/, os.homedir).replace(/\$\{?(\w+)\}?/g, (all, name: string) => env[name] ?? all),
    ),
  );
}

async function listPemFiles(folder: string, depth: number): Promise<string[]> {
  const entries = await fs.readdir(folder, { withFileTypes: true }).catch(() => []);
  const lists = entries.map(async (entry) => {
    const file = path.join(folder, entry.name);
    if (!entry.isDirectory()) return PEM_NAME.test(file) ? [file] : [];
    return depth > 0 && !SKIPPED.includes(entry.name) ? listPemFiles(file, depth - 1) : [];
  });
  return (await Promise.all(lists)).flat();
}

async function readAll(files: string[]): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  for (const file of new Set(files)) {
    const stats = await fs.stat(file).catch(() => undefined);
    const text =
      stats?.isFile() && stats.size <= MAX_BYTES && (await fs.readFile(file, "utf8").catch(() => ""));
    if (text && text.includes("-----BEGIN ")) texts.set(file, text);
  }
  return texts;
}
