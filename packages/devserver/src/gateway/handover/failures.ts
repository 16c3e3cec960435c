import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import type { PreviewError, ReportedError } from "@clicksmith/protocol";
import { failedRequest } from "@clicksmith/protocol/lite";
import { ask, type Server, type Side } from "./side.js";

/** A server may fail once while the files of a flip come in. */
const SETTLE_MS = 400;
const MAX_FAILED = 5;
const MAX_REMEMBERED = 100;

/** Reports what fails on the second server, once it is clear that the failure lasts. */
export class Failures {
  readonly #servers: () => Record<Side, Server> | undefined;
  readonly #report: (error: ReportedError | null) => void;
  readonly #roots: { repoRoot: string; appRoot: string };
  #build: PreviewError[] | undefined;
  /** The GETs to try again. */
  readonly #failed = new Set<string>();
  /** Requests, as a method and a URL: those that have been reported, and those that fail with the user's own files. */
  readonly #reported = new Set<string>();
  readonly #failedBefore = new Set<string>();
  #timer: NodeJS.Timeout | undefined;

  /** `servers` gives them while the second shows a preview to the tabs. */
  constructor(
    roots: { repoRoot: string; appRoot: string },
    servers: () => Record<Side, Server> | undefined,
    report: (error: ReportedError | null) => void,
  ) {
    this.#roots = roots;
    this.#servers = servers;
    this.#report = report;
  }

  noteBuild(errors: PreviewError[]): void {
    this.#build = errors;
    this.checkSoon();
  }

  /** For a request that the second server answers. 502 to 504 come from a server that is starting, or from us. */
  noteRequest({ method, url = "" }: IncomingMessage, response: ServerResponse): void {
    response.once("finish", () => {
      const request = `${method} ${url}`;
      if (response.statusCode !== 500) return this.#noteAnswer(request, response.statusCode);
      // Only a GET can be tried again.
      if (method !== "GET") return this.#fail(request);
      if (this.#failed.size < MAX_FAILED) this.#failed.add(url);
      this.checkSoon();
    });
  }

  /** For a request that is answered with the user's own files. */
  noteOwnRequest({ method, url }: IncomingMessage, response: ServerResponse): void {
    response.once("finish", () => this.#noteOwnAnswer(`${method} ${url}`, response.statusCode));
  }

  /** Call it after each write too. A server need not say again that what was broken still is. */
  checkSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#check(), SETTLE_MS).unref();
  }

  async #check(): Promise<void> {
    const [servers, build] = [this.#servers(), this.#build];
    this.#build = undefined;
    if (!servers) return this.#failed.clear();
    const { own, second: server } = servers;
    if (build?.length === 0) this.#report(null);
    for (const error of build ?? []) this.#report({ ...error, file: this.#inRepo(error.file, server) });

    // Vite and Next answer such a request with an error on the socket, which calls this again.
    if (build?.length) return;
    for (const url of this.#failed) {
      const request = `GET ${url}`;
      const { status } = await ask(server, url);
      if (this.#servers()?.second.url !== server.url) return;
      if (status !== 500) {
        this.#failed.delete(url);
        this.#noteAnswer(request, status);
        continue;
      }
      const isNew = !this.#reported.has(request);
      this.#fail(request);
      // The user's server may have to compile the route first, so the report does not wait for it.
      if (isNew) void this.#tryBefore(own, url);
    }
  }

  async #tryBefore(own: Server, url: string): Promise<void> {
    const request = `GET ${url}`;
    this.#noteOwnAnswer(request, (await ask(own, url)).status);
    if (this.#failedBefore.has(request) && this.#failed.has(url) && this.#servers()) this.#fail(request);
  }

  #fail(request: string): void {
    remember(this.#reported, request);
    const alsoBefore = this.#failedBefore.has(request) || undefined;
    this.#report({ ...failedRequest(withoutQuery(request)), alsoBefore });
  }

  /** Takes a failure back once its request succeeds, unless that still fails with another query. */
  #noteAnswer(request: string, status: number): void {
    if (status === 0 || status >= 500 || !this.#servers() || !this.#reported.delete(request)) return;
    const name = withoutQuery(request);
    if (![...this.#reported].some((other) => withoutQuery(other) === name))
      this.#report({ ...failedRequest(name), isOver: true });
  }

  #noteOwnAnswer(request: string, status: number): void {
    if (status === 500) remember(this.#failedBefore, request);
    else this.#failedBefore.delete(request);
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

function withoutQuery(request: string): string {
  return request.split("?", 1).join();
}

function remember(requests: Set<string>, request: string): void {
  requests.add(request);
  for (const old of [...requests].slice(0, -MAX_REMEMBERED)) requests.delete(old);
}
