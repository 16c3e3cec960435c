import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { REPOSITORY_VARIABLES } from "@clicksmith/protocol/lite";
import { languageOf, parseSource } from "../parse/parse-source.js";
import type { Source } from "../source.js";

export const CODE = ["js", "jsx", "mjs", "ts", "tsx", "vue", "svelte", "astro"];
export const MARKDOWN = ["md", "mdx", "markdown", "mdoc", "svx"];
export const STYLES = ["css", "scss", "less", "pcss"];

const READABLE = new Set([...CODE, ...MARKDOWN, ...STYLES, "html", "htm", "json", "yaml", "yml"]);
/** What they draw is not the app. */
const NOT_THE_APP = /(?:^|\/)(?:node_modules|__tests__|\.git)\/|\.(?:test|spec|stories|d)\.\w+$/;
const MAX_BYTES = 1024 * 1024;
const MAX_PARSED = 200;
/** A search is kept for about as long as one gesture. */
const SEARCH_LIFE_MS = 3000;
const SEARCH_LIMIT_MS = 30_000;

/** An app's source files, by their paths from the repository's root. */
export class AppSource {
  readonly #root: string;
  readonly #shown: ((file: string) => string | undefined) | undefined;
  readonly #parsed = new Map<string, { code: string; source: Promise<Source | undefined> }>();
  readonly #searches = new Map<string, Promise<string[]>>();

  /** `shown` gives what the page was built from, where a preview makes that differ from the file. */
  constructor(root: string, shown?: (file: string) => string | undefined) {
    this.#root = root;
    this.#shown = shown;
  }

  read(file: string): string | undefined {
    if (!READABLE.has(path.extname(file).slice(1).toLowerCase())) return undefined;
    return this.#shown?.(file) ?? readSourceFile(this.#root, file);
  }

  /** Gives nothing for a file that is missing, broken or not markup. */
  async parse(file: string): Promise<Source | undefined> {
    const [code, language] = [this.read(file), languageOf(file)];
    if (code === undefined || !language) return undefined;
    if (this.#parsed.get(file)?.code !== code) {
      if (this.#parsed.size >= MAX_PARSED) this.#parsed.clear();
      this.#parsed.set(file, { code, source: parseSource(code, file, language).catch(() => undefined) });
    }
    return this.#parsed.get(file)?.source;
  }

  /** The files with these extensions that hold any of the texts, in any case. Ignored files and tests are left out. */
  search(texts: string[], extensions: string[]): Promise<string[]> {
    const args = [
      ...texts.flatMap((text) => ["-e", text]),
      "--",
      ...extensions.map((each) => `:(icase)*.${each}`),
    ];
    const key = args.join("\0");
    let found = this.#searches.get(key);
    if (!found) {
      // Callers share a search, so none of them may cancel it.
      const signal = AbortSignal.timeout(SEARCH_LIMIT_MS);
      found = this.#grep(["--untracked", ...args], signal).catch(() =>
        this.#grep(["--no-index", ...args], signal),
      );
      this.#searches.set(key, found);
      setTimeout(() => this.#searches.delete(key), SEARCH_LIFE_MS).unref();
    }
    return found;
  }

  async #grep(args: string[], signal: AbortSignal): Promise<string[]> {
    const command = ["grep", "-lIiFz", "--no-color", "--no-full-name", "--no-recurse-submodules", ...args];
    const { stdout } = await promisify(execFile)("git", command, {
      cwd: this.#root,
      env: { ...process.env, ...REPOSITORY_VARIABLES },
      signal,
      maxBuffer: Infinity,
    }).catch((error: { code?: unknown }) => {
      // Git's status when nothing matches.
      if (error.code === 1) return { stdout: "" };
      throw error;
    });
    return stdout.split("\0").filter((file) => file && !NOT_THE_APP.test(file));
  }
}

/** A page names the file, so only a regular file under `root`, with no link on the way, is read. */
export function readSourceFile(root: string, file: string): string | undefined {
  try {
    const realRoot = fs.realpathSync.native(root);
    const full = path.join(realRoot, file);
    const stats = fs.lstatSync(full);
    const isInside = full.startsWith(path.join(realRoot, "/")) && fs.realpathSync.native(full) === full;
    return isInside && stats.isFile() && stats.size <= MAX_BYTES ? fs.readFileSync(full, "utf8") : undefined;
  } catch {
    return undefined;
  }
}
