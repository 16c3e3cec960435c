import type { Message } from "./dialect.js";
import type { Side } from "./side.js";

/** How long a busy tab may take to apply an update. */
const CATCH_UP_MS = 5000;

/** webpack names an update by the hash that it starts from. For a tab's hash: who has that update, and by which hash. */
export type UpdateSources = Map<string, { side: Side; hash: string }>;

/** Makes the builds of two Next servers under webpack look like one sequence to a tab. */
export class WebpackTab {
  readonly #sources: UpdateSources;
  /** Each server's last, the tab's, and that of its server when the tab got there. */
  readonly #hashes: Partial<Record<Side | "page" | "start", string>> = {};
  #openBuild: Message | undefined;
  #builtAt = 0;
  #caughtUpAt = 0;

  constructor(sources: UpdateSources) {
    this.#sources = sources;
  }

  noteHash(side: Side, hash: string): void {
    this.#hashes[side] = hash;
  }

  /** Next's router waits for ever on a build whose update is still being applied when another begins. */
  begin(message: Message): Message | undefined {
    if (Date.now() < this.#caughtUpAt) return undefined;
    this.#openBuild = message;
    return message;
  }

  /** A build that failed has no hash. */
  end(message: Message, side: Side, hash: string | undefined): Message {
    if (this.#openBuild) this.#builtAt = Date.now();
    this.#openBuild = undefined;
    if (!hash) return message;
    // The server has no update from a hash to the same one.
    if (hash !== this.#hashes.start) {
      this.#hashes.page = hash;
      this.#sources.set(hash, { side, hash });
    }
    return { ...message, hash: this.#hashes.page };
  }

  /** Gives the end of a build that the tab has heard begin, since its router waits for that. */
  switchTo(side: Side): Message | undefined {
    const { page, [side]: start } = this.#hashes;
    const key = this.#openBuild && ("type" in this.#openBuild ? "type" : "action");
    this.#caughtUpAt = (key ? Date.now() : this.#builtAt) + CATCH_UP_MS;
    this.#openBuild = undefined;
    this.#hashes.start = start;
    if (page && start) this.#sources.set(page, { side, hash: start });
    return key && page ? { [key]: "built", hash: page, errors: [], warnings: [] } : undefined;
  }
}
