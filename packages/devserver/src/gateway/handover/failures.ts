import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import type { PreviewError } from "@clicksmith/protocol";
import { ask, type Server } from "./side.js";

/** A server may fail once while the files of a flip come in. */
const SETTLE_MS = 400;
const MAX_FAILED = 5;

/** Reports what fails on the second server, once it is clear that the failure lasts. */
export class Failures {
  readonly #second: () => Server | undefined;
  readonly #report: (error: PreviewError | null) => void;
  readonly #roots: { repoRoot: string; appRoot: string };
  #build: PreviewError[] | undefined;
  readonly #failed = new Set<string>();
  #timer: NodeJS.Timeout | undefined;

  /** `second` gives the second server while it has the tabs. */
  constructor(
    roots: { repoRoot: string; appRoot: string },
    second: () => Server | undefined,
    report: (error: PreviewError | null) => void,
  ) {
    this.#roots = roots;
    this.#second = second;
    this.#report = report;
  }

  noteBuild(errors: PreviewError[]): void {
    this.#build = errors;
    this.checkSoon();
  }

  /** 502 to 504 come from a server that is starting, or from us. */
  noteRequest({ method, url = "" }: IncomingMessage, response: ServerResponse): void {
    response.once("finish", () => {
      if (response.statusCode !== 500) return;
      // Only a GET can be tried again.
      if (method !== "GET") return this.#report(failure(method, url));
      if (this.#failed.size < MAX_FAILED) this.#failed.add(url);
      this.checkSoon();
    });
  }

  /** Call it after each write too. A server need not say again that what was broken still is. */
  checkSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#check(), SETTLE_MS).unref();
  }

  async #check(): Promise<void> {
    const [server, build] = [this.#second(), this.#build];
    this.#build = undefined;
    if (!server) return this.#failed.clear();
    if (build?.length === 0) this.#report(null);
    for (const error of build ?? []) this.#report({ ...error, file: this.#inRepo(error.file, server) });

    // Vite and Next answer such a request with an error on the socket, which calls this again.
    if (build?.length) return;
    for (const url of this.#failed) {
      if ((await ask(server, url)).status !== 500) this.#failed.delete(url);
      else if (this.#second()?.url === server.url) this.#report(failure("GET", url));
    }
  }

  #inRepo(file: string | undefined, server: Server): string | undefined {
    if (!file) return undefined;
    const { repoRoot, appRoot } = this.#roots;
    if (file.startsWith(`${server.root}/`)) return file.slice(server.root.length + 1);
    // Turbopack names a file from the workspace's root, and webpack from the app's.
    const appDir = path.relative(repoRoot, appRoot);
    return appDir && file.startsWith(`${appDir}/`)
      ? file
      : path.relative(repoRoot, path.resolve(appRoot, file));
  }
}

function failure(method: string | undefined, url: string): PreviewError {
  return { kind: "build", message: `${method} ${url.split("?")[0]} was answered with status 500.` };
}
