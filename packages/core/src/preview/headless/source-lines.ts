import { type ChangedLines, editedPlaceOf, type Target, TargetQuery } from "@clicksmith/protocol";
import type { DaemonConfig } from "../../config/daemon-config.js";
import { linesOf, type SourceReader, sourceIn } from "../../marks/read-source.js";
import { withGuessedTarget } from "../../marks/search/guess-target.js";
import type { ChangedFiles } from "../put-file.js";

const MAX_SOURCE_BYTES = 1024 * 1024;
const NO_LINE = { kind: "dom", selector: "", fingerprint: "" } as const;

/** Names the source line of an element on a page that was built from the user's files with `files` over them. */
export class SourceLines {
  readonly changed: ChangedLines = {};
  readonly #root: string;
  readonly #files: ChangedFiles;
  readonly #findTarget: DaemonConfig["findTarget"];
  readonly #read: SourceReader;

  constructor({ root, findTarget }: DaemonConfig, files: ChangedFiles = new Map()) {
    const own = sourceIn(root);
    const edited = new Map<string, string[]>();
    for (const [file, state] of files) {
      if (!state || state.content.length > MAX_SOURCE_BYTES || state.content.includes(0)) continue;
      const [old, lines] = [new Set(own(file)), linesOf(state.content)];
      edited.set(file, lines);
      this.changed[file] = lines.flatMap((text, index) => (old.has(text) ? [] : index + 1));
    }
    this.#root = root;
    this.#files = files;
    this.#findTarget = findTarget;
    this.#read = (file) => edited.get(file) ?? own(file);
  }

  /** The place that a developer would edit, as for a mark. */
  async targetOf(asked: unknown): Promise<Target | undefined> {
    const query = TargetQuery.safeParse(asked).data;
    if (!query) return undefined;
    const mark = {
      ...query,
      locator: query.locator ?? NO_LINE,
      target: await this.#findTarget?.(query, this.#read),
    };
    return (await withGuessedTarget(this.#root, mark, async (file) => this.#files.get(file)?.content)).target;
  }

  /** The place that the run edited, if the element comes from one, and otherwise its target. */
  async causeOf(asked: unknown): Promise<Target | undefined> {
    const query = TargetQuery.safeParse(asked).data;
    const edited = query && editedPlaceOf(query, this.changed);
    return edited ? { file: edited.file, line: edited.line } : this.targetOf(asked);
  }
}
