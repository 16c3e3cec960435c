import type { DaemonClient } from "@clicksmith/client";
import type { AppServer, PreviewError, PreviewSource } from "@clicksmith/protocol";
import type { Admit } from "./admit.js";

const RETRY_MS = 1000;

/** A dev server's view of the daemon: where it is, and what it wants shown. A lost daemon wants nothing. */
export class DaemonLink {
  daemonUrl: string | undefined;
  source: PreviewSource | undefined;
  readonly #admit: Admit;
  readonly #onChange: () => void;
  #client: DaemonClient | undefined;
  #attempt: Promise<void> | undefined;
  #retry: NodeJS.Timeout | undefined;
  #isClosed = false;
  #heard = 0;
  /** The revision that the daemon last named, and the last source fetched, which makes a flip back free. */
  #wanted: string | undefined;
  #fetched: PreviewSource | undefined;

  constructor(admit: Admit, onChange: () => void) {
    this.#admit = admit;
    this.#onChange = onChange;
  }

  /** Settles when the daemon has been reached or found missing. It keeps trying, and comes back after a loss. */
  open(app: AppServer): Promise<void> {
    clearTimeout(this.#retry);
    this.#attempt ??= this.#connect(app).catch(() => this.#lose(app));
    return this.#attempt;
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#retry);
    void this.#client?.close();
  }

  /** Asks again, which has the daemon merge in what the user has saved since. */
  async refresh(): Promise<void> {
    const heard = this.#heard;
    const answer = await this.#client?.call("getPreviewSource", {}).catch(() => undefined);
    if (!answer) return;
    // An event that came meanwhile is newer than this answer.
    if (this.#heard !== heard && this.#wanted !== answer.source?.revision) return;
    this.#fetched = answer.source ?? this.#fetched;
    this.#show(answer.source ?? undefined);
  }

  report(error: PreviewError): void {
    if (!this.source) return;
    // A daemon that cannot be told has lost the preview too.
    this.#client?.call("reportPreviewError", { revision: this.source.revision, error }).catch(() => {});
  }

  async #connect(app: AppServer): Promise<void> {
    const [{ daemonUrl, credential }, { DaemonClient }] = await Promise.all([
      this.#admit(app),
      import("@clicksmith/client"),
    ]);
    if (this.#isClosed) return;
    this.daemonUrl = daemonUrl;
    const client = new DaemonClient({ url: daemonUrl, authHeader: `Bearer ${credential}`, reconnect: false });
    this.#client = client;
    client.on((event) => {
      if (event.type === "preview-changed") this.#want(event.preview?.revision);
      if (event.type === "connection" && event.state === "closed") this.#lose(app);
    });
    await client.connect();
    await this.refresh();
  }

  #want(revision: string | undefined): void {
    this.#wanted = revision;
    this.#heard++;
    if (revision === undefined) this.#show(undefined);
    else if (revision === this.#fetched?.revision) this.#show(this.#fetched);
    else void this.refresh();
  }

  #show(source: PreviewSource | undefined): void {
    if (this.#isClosed || source?.revision === this.source?.revision) return;
    this.source = source;
    this.#onChange();
  }

  #lose(app: AppServer): void {
    this.#client = this.#attempt = undefined;
    this.#want(undefined);
    clearTimeout(this.#retry);
    if (!this.#isClosed) this.#retry = setTimeout(() => void this.open(app), RETRY_MS).unref();
  }
}
