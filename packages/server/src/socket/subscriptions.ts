import type { Announcement, Caller, DaemonService } from "@clicksmith/core";
import { ClickSmithError, type RunEvent, type SubscribeFrame } from "@clicksmith/protocol";
import type { Outbox } from "./outbox.js";

/** Decides which announcements one socket gets. */
export class Subscriptions {
  readonly #service: DaemonService;
  readonly #outbox: Outbox;
  readonly #role: Caller["role"];
  readonly #ids = new Set<string>();
  /** A new socket gets everything until its first subscription; one to `all` gets everything for good. */
  #scope: "new" | "narrow" | "all";

  constructor(service: DaemonService, outbox: Outbox, { role }: Caller, isLive: boolean) {
    this.#service = service;
    this.#outbox = outbox;
    this.#role = role;
    this.#scope = isLive ? "new" : "narrow";
  }

  get maySeeEvents(): boolean {
    return this.#role === "owner" || this.#role === "panel";
  }

  async add(frame: SubscribeFrame): Promise<void> {
    if (!this.maySeeEvents)
      throw new ClickSmithError(
        "FORBIDDEN",
        `The ${this.#role}'s credential may not subscribe. Use the owner's token.`,
      );
    await this.#service.replay(frame, (replays) => {
      this.#scope = frame.all || this.#scope === "all" ? "all" : "narrow";
      for (const id of [frame.runId, frame.sessionId, frame.agentId]) if (id !== undefined) this.#ids.add(id);
      for (const { log, after } of replays) this.#outbox.replay(log, after);
      this.#outbox.send({ type: "subscribed" });
    });
  }

  deliver(announcement: Announcement): void {
    if (announcement.type === "preview-changed") {
      if (this.#role === "devserver" || this.#wants(announcement.preview?.runId))
        this.#outbox.send(announcement);
    } else if (announcement.type === "providers-changed") {
      if (this.#wants()) this.#outbox.send(announcement);
    } else if (announcement.type === "agent") {
      if (this.#wants(announcement.agentId))
        this.#outbox.send({ type: "session", message: announcement.message });
    } else {
      const { log, seq, line } = announcement;
      if (this.#wants(log.id)) this.#outbox.sendLogged(log, seq, line);
      else if (this.#role === "devserver" && log.kind === "run" && changesFiles(line))
        this.#outbox.send({ type: "files-changed" });
    }
  }

  #wants(id = ""): boolean {
    if (!this.maySeeEvents) return false;
    return (
      this.#scope !== "narrow" ||
      this.#ids.has(id) ||
      this.#service.sessionsOfRun(id).some((each) => this.#ids.has(each))
    );
  }
}

function changesFiles(line: string): boolean {
  // Most lines are an agent's output, and are not worth parsing.
  if (!/"(?:apply-done|reverted)"/.test(line)) return false;
  const event = JSON.parse(line) as RunEvent;
  return event.type === "apply-done" || (event.type === "run-status" && event.status === "reverted");
}
