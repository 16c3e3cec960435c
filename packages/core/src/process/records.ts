import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import * as z from "zod";
import { startTimeOf, TAG_VARIABLE } from "../platform/process-table.js";
import { processTree } from "../platform/process-tree.js";
import { readJson, writeJson } from "../storage/json-file.js";
import { listFolder, storageFailure } from "../util/files.js";
import type { Logger } from "../util/log.js";

const Stored = z.object({ pid: z.int().min(2), birth: z.string() });

export interface ProcessRecord {
  tag: string;
  env: Record<string, string>;
  started(pid: number): void;
  remove: () => void;
}

/** A record of each process that runs, so that the next daemon can end it if this one is killed. */
export class ProcessRecords {
  readonly #folder: string;
  readonly #log: Logger;
  readonly #own = new Set<string>();

  constructor(userStateDir: string, log: Logger) {
    this.#folder = path.join(userStateDir, "processes");
    this.#log = log;
  }

  /** An empty file is made before the process starts, so that there is no moment when it runs unrecorded. */
  add(): ProcessRecord {
    const tag = randomUUID();
    const file = path.join(this.#folder, tag);
    try {
      fs.mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      fs.writeFileSync(file, "");
    } catch (error) {
      throw storageFailure(file, error);
    }
    this.#own.add(tag);
    return {
      tag,
      env: { [TAG_VARIABLE]: tag },
      started: (pid) => {
        startTimeOf(pid)
          .then((birth) => birth && this.#own.has(tag) && writeJson(`${file}.json`, { pid, birth }))
          .catch((error) => this.#log.warn(`Could not record process ${pid}.`, error));
      },
      remove: () => {
        this.#own.delete(tag);
        for (const name of [`${file}.json`, file]) this.#remove(name);
      },
    };
  }

  async endOrphans(): Promise<void> {
    const tagOf = (name: string): string => name.split(".")[0] as string;
    const names = listFolder(this.#folder)
      .map(({ name }) => name)
      .filter((name) => !this.#own.has(tagOf(name)));
    await Promise.all(
      [...new Set(names.map(tagOf))].filter(Boolean).map(async (tag) => {
        await processTree(await this.#groupOf(path.join(this.#folder, `${tag}.json`)), tag).kill();
      }),
    );
    for (const name of names) this.#remove(path.join(this.#folder, name));
  }

  /** The recorded id, if it still belongs to the recorded process. */
  async #groupOf(file: string): Promise<number | undefined> {
    try {
      const { pid, birth } = readJson(file, Stored) ?? {};
      return pid && birth && birth === (await startTimeOf(pid)) ? pid : undefined;
    } catch (error) {
      this.#log.warn("A process record is damaged, so its process is looked for by its tag alone.", error);
      return undefined;
    }
  }

  #remove(file: string): void {
    try {
      fs.rmSync(file, { force: true });
    } catch (error) {
      this.#log.warn(`Could not remove ${file}.`, error);
    }
  }
}
