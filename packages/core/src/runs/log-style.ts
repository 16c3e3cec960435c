import { Git } from "../git/git.js";

const SAMPLE = 8;
const FRESH_MS = 10 * 60_000;

/** The repository's recent commit subjects. Their style changes slowly, so a submit seldom waits for git. */
export class LogStyle {
  readonly #root: string;
  #known: { at: number; subjects: Promise<string[]> } | undefined;

  constructor(root: string) {
    this.#root = root;
  }

  subjects(): Promise<string[]> {
    if (!this.#known || Date.now() - this.#known.at > FRESH_MS)
      this.#known = { at: Date.now(), subjects: this.#read() };
    return this.#known.subjects;
  }

  async #read(): Promise<string[]> {
    const args = [
      "log",
      `-${SAMPLE}`,
      "--no-merges",
      "--no-show-signature",
      "--encoding=UTF-8",
      "--format=%s",
    ];
    try {
      const subjects = await new Git({ cwd: this.#root }).line(args);
      return subjects
        .split("\n")
        .filter(Boolean)
        .map((subject) => subject.slice(0, 120));
    } catch {
      // There is no repository or no commit yet, which the submit itself reports.
      this.#known = undefined;
      return [];
    }
  }
}
