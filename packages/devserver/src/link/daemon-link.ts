import type { DaemonClient } from "@clicksmith/client";
import type { AppServer, HandoverStep, Input, PreviewSource, ReportedError } from "@clicksmith/protocol";
import type { Register } from "./register.js";

const RETRY_MS = 1000;

/** A dev server's connection to the daemon, which says what to preview. Losing the connection ends the preview. */
export class DaemonLink {
  panelOrigin: string | undefined;
  appOrigin: string | undefined;
  source: PreviewSource | undefined;
  /** Called when an apply or a revert has written the user's files. */
  onFilesChanged: (() => void) | undefined;
  /** Carries out a step of a handover. */
  onStep: ((step: HandoverStep | null) => Promise<void>) | undefined;
  isHandedOver = (): boolean => false;
  readonly #register: Register;
  readonly #onChange: () => void;
  #client: DaemonClient | undefined;
  #attempt: Promise<void> | undefined;
  #retry: NodeJS.Timeout | undefined;
  readonly #closing = new AbortController();
  #eventCount = 0;
  /** The revision that the daemon last named, and the last source fetched, which makes a flip back free. */
  #latestRevision: string | undefined;
  #fetched: PreviewSource | undefined;

  constructor(register: Register, onChange: () => void) {
    this.#register = register;
    this.#onChange = onChange;
  }

  /** Settles when the daemon has been reached or found missing. It retries and reconnects by itself. */
  open(app: AppServer): Promise<void> {
    clearTimeout(this.#retry);
    this.#attempt ??= this.#connect(app).catch(() => this.#onDisconnect(app));
    return this.#attempt;
  }

  close(): void {
    this.#closing.abort();
    clearTimeout(this.#retry);
    void this.#client?.close();
  }

  /** Fetches the preview again. The daemon merges in what the user has saved since. */
  async refresh(): Promise<void> {
    const eventCount = this.#eventCount;
    const answer = await this.#client?.call("getPreviewSource", {}).catch(() => undefined);
    if (!answer) return;
    // An event that came meanwhile is newer than this answer.
    if (this.#eventCount !== eventCount && this.#latestRevision !== answer.source?.revision) return;
    this.#fetched = answer.source ?? this.#fetched;
    this.#show(answer.source ?? undefined);
  }

  report(error: ReportedError | null): void {
    if (!this.source) return;
    // If the daemon is gone, so is the preview.
    this.#client?.call("reportPreviewError", { revision: this.source.revision, error }).catch(() => {});
  }

  /** For the change report, which can do without it. */
  async noteVisit(visit: Input<"noteVisit">): Promise<void> {
    await this.#client?.call("noteVisit", visit).catch(() => {});
  }

  async #connect(app: AppServer): Promise<void> {
    const [{ daemonUrl, credential, panelOrigin = daemonUrl, appOrigin }, { DaemonClient }] =
      await Promise.all([this.#register(app), import("@clicksmith/client")]);
    if (this.#closing.signal.aborted) return;
    this.panelOrigin = panelOrigin;
    this.appOrigin = appOrigin;
    const client = new DaemonClient({ url: daemonUrl, authHeader: `Bearer ${credential}`, reconnect: false });
    this.#client = client;
    client.on((event) => {
      if (event.type === "preview-changed") this.#onRevision(event.preview?.revision);
      if (event.type === "files-changed") this.onFilesChanged?.();
      if (event.type === "connection" && event.state === "closed") this.#onDisconnect(app);
    });
    await client.connect();
    // It fails when the daemon has gone, which the connection reports too.
    this.#followHandover(client, app).catch(() => {});
    await this.refresh();
  }

  async #followHandover(client: DaemonClient, { pid, port }: AppServer): Promise<void> {
    const { signal } = this.#closing;
    for (let done: number | undefined; this.#client === client; ) {
      const input = { pid, port, done, isHandedOver: this.isHandedOver() };
      const { serial, step } = await client.call("awaitHandover", input, { signal });
      if (serial !== done && this.#client === client) await this.onStep?.(step);
      done = serial;
    }
  }

  #onRevision(revision: string | undefined): void {
    this.#latestRevision = revision;
    this.#eventCount++;
    if (revision === undefined) this.#show(undefined);
    else if (revision === this.#fetched?.revision) this.#show(this.#fetched);
    else void this.refresh();
  }

  #show(source: PreviewSource | undefined): void {
    if (this.#closing.signal.aborted || source?.revision === this.source?.revision) return;
    this.source = source;
    this.#onChange();
  }

  #onDisconnect(app: AppServer): void {
    this.#client = this.#attempt = undefined;
    this.#onRevision(undefined);
    if (!this.#closing.signal.aborted) void this.onStep?.(null);
    clearTimeout(this.#retry);
    if (!this.#closing.signal.aborted) this.#retry = setTimeout(() => void this.open(app), RETRY_MS).unref();
  }
}
