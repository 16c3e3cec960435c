import fs from "node:fs";
import path from "node:path";
import { Id, messageOf } from "@clicksmith/protocol";
import type { EventBus } from "../../storage/event-bus.js";
import { readJson, writeJson } from "../../storage/json-file.js";
import { agentsFolder } from "../../storage/layout.js";
import { orSkip } from "../../storage/records.js";
import { paced } from "../../util/async.js";
import { listFolder } from "../../util/files.js";
import type { Logger } from "../../util/log.js";
import { MarkerSet } from "./marker-set.js";
import { AgentRecord } from "./record.js";

/** The stored conversations. Two sets of marker files save a starting daemon from reading them all. */
export class AgentStore {
  /** The agents that take messages without being resumed. */
  readonly open: MarkerSet;
  /** The agents whose log may end inside a turn. */
  readonly working: MarkerSet;
  readonly #events: EventBus;
  readonly #log: Logger;
  readonly #root: string;

  constructor(userStateDir: string, events: EventBus, log: Logger) {
    this.#events = events;
    this.#log = log;
    this.#root = agentsFolder(userStateDir);
    this.open = new MarkerSet(path.join(userStateDir, "agents-open"));
    this.working = new MarkerSet(path.join(userStateDir, "agents-working"));
  }

  folderOf(id: string): string {
    return path.join(this.#root, id);
  }

  ids(): string[] {
    return listFolder(this.#root).flatMap((entry) => (entry.isDirectory() ? [entry.name] : []));
  }

  has(id: string): boolean {
    return Id.safeParse(id).success && fs.existsSync(this.#fileOf(id));
  }

  read(id: string): AgentRecord | undefined {
    return Id.safeParse(id).success ? readJson(this.#fileOf(id), AgentRecord) : undefined;
  }

  /** For lists, where one damaged record must not hide the others. */
  readOrSkip(id: string): AgentRecord | undefined {
    return orSkip(
      () => this.read(id),
      (error) => this.#log.warn(messageOf(error)),
    );
  }

  async *all(): AsyncGenerator<AgentRecord> {
    for await (const id of paced(this.ids())) {
      const record = this.readOrSkip(id);
      if (record) yield record;
    }
  }

  write(record: AgentRecord): void {
    writeJson(this.#fileOf(record.id), record);
  }

  purge(id: string): void {
    this.open.delete(id);
    this.working.delete(id);
    this.#events.deleteLog("agent", id);
    fs.rmSync(this.folderOf(id), { recursive: true, force: true });
  }

  #fileOf(id: string): string {
    return path.join(this.folderOf(id), "agent.json");
  }
}
