import type { Readable } from "node:stream";
import pLimit from "p-limit";
import { type GitProcess, startGit } from "./git.js";
import { OWN_INDEX_SETTINGS, settingsEnv } from "./settings.js";

const IDLE_MS = 20_000;
/** A log of refs that are set once would only be more files to make and delete. */
const SETTINGS = { ...OWN_INDEX_SETTINGS, "core.logAllRefUpdates": "false" };

/** Changes refs through one `git update-ref` that stays for a while, so that a change costs no new process. */
export class RefWriter {
  readonly #cwd: string;
  readonly #queue = pLimit(1);
  #git?: GitProcess;
  #idle?: NodeJS.Timeout;

  constructor(cwd: string) {
    this.#cwd = cwd;
  }

  /** Starts git, for a write that is about to come. */
  warm(): GitProcess {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => void this.close(), IDLE_MS).unref();
    if (this.#git) return this.#git;

    const options = { cwd: this.#cwd, env: settingsEnv(SETTINGS), detached: true };
    const started = startGit(["update-ref", "--stdin"], options, "pipe");
    const forget = (): void => {
      if (this.#git === started) this.#git = undefined;
    };
    started.done.then(forget, forget);
    this.#git = started;
    return started;
  }

  /** Sets these refs, all or none. Null deletes one. */
  write(refs: Record<string, string | null>): Promise<void> {
    const lines = Object.entries(refs).map(([ref, id]) => (id ? `update ${ref} ${id}` : `delete ${ref}`));
    return this.#queue(async () => {
      const { stdin, stdout, done } = this.warm();
      stdin?.write(["start", ...lines, "commit", ""].join("\n"));
      await Promise.race([committed(stdout), done]);
    });
  }

  close(): Promise<void> {
    return this.#queue(async () => {
      clearTimeout(this.#idle);
      this.#git?.stdin?.end();
      await this.#git?.done.catch(() => {});
    });
  }
}

function committed(stdout: Readable): Promise<void> {
  let answer = "";
  return new Promise((resolve) => {
    stdout.on("data", function read(chunk: Buffer) {
      answer += chunk;
      if (!answer.includes("commit: ok\n")) return;
      stdout.off("data", read);
      resolve();
    });
  });
}
