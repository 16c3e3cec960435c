import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import * as z from "zod";
import type { Logger } from "../log.js";
import { listFolder } from "../store/files.js";
import { readJson, writeJson } from "../store/json-file.js";
import { looseFamily } from "./family.js";
import { birthOf, TAG_VARIABLE } from "./process-table.js";

const Stored = z.object({ pid: z.int().min(2).optional(), birth: z.string().optional() });

export interface ProcessRecord {
  tag: string;
  env: Record<string, string>;
  started(pid: number): void;
  remove: () => void;
}

/** One file for each process that runs, so that the next daemon can end it if this one is killed. */
export class ProcessRecords {
  readonly #folder: string;
  readonly #log: Logger;
  readonly #own = new Set<string>();

  constructor(userStateDir: string, log: Logger) {
    this.#folder = path.join(userStateDir, "processes");
    this.#log = log;
  }

  /** Written before the process starts, so that there is no moment when it runs unrecorded. */
  add(): ProcessRecord {
    const tag = randomUUID();
    const name = `${tag}.json`;
    const file = path.join(this.#folder, name);
    writeJson(file, {});
    this.#own.add(name);
    return {
      tag,
      env: { [TAG_VARIABLE]: tag },
      started: (pid) => {
        birthOf(pid)
          .then((birth) => birth && this.#own.has(name) && writeJson(file, { pid, birth }))
          .catch((error) => this.#log.warn(`Could not record process ${pid}.`, error));
      },
      remove: () => {
        this.#own.delete(name);
        this.#remove(file);
      },
    };
  }

  async endOrphans(): Promise<void> {
    const left = listFolder(this.#folder).filter(({ name }) => !this.#own.has(name));
    await Promise.all(
      left.map(async ({ name }) => {
        const file = path.join(this.#folder, name);
        if (name.endsWith(".json"))
          await looseFamily(await this.#groupOf(file), path.parse(name).name).kill();
        this.#remove(file);
      }),
    );
  }

  /** The recorded id, if it still belongs to the recorded process. */
  async #groupOf(file: string): Promise<number | undefined> {
    try {
      const { pid, birth } = readJson(file, Stored) ?? {};
      return pid && birth && birth === (await birthOf(pid)) ? pid : undefined;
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
