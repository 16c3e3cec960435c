import { EventEmitter, once } from "node:events";
import { publishAddress, withdrawAddress } from "@clicksmith/discovery";
import {
  type ClickSmithError,
  type OperationName,
  operations,
  parse,
  type SubscribeFrame,
} from "@clicksmith/protocol";
import { authorize } from "../auth/authorize.js";
import type { Credentials } from "../auth/credentials.js";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { ProjectSettings } from "../config/project-settings.js";
import { type Context, createContext } from "../context.js";
import { lockProject } from "../platform/daemon-lock.js";
import { sessionsOf } from "../runs/run-store.js";
import type { EventBus } from "../storage/event-bus.js";
import { prepareFolders } from "../storage/prepare-folders.js";
import { type Call, OWNER, type Result } from "../util/call.js";
import { daemonClosing } from "../util/closing.js";
import { errorCode, storageFailure } from "../util/files.js";
import type { Logger } from "../util/log.js";
import { Areas } from "./areas.js";
import { refuseMisspelling } from "./misspelling.js";
import { OperationMethods } from "./operation-methods.js";
import { type Replay, replaysFor } from "./replay.js";

/** Stored runs are read after this long, or when first needed, so that thousands do not slow the start. */
const LOAD_DELAY_MS = 200;

/** The whole daemon, less its doors. It has a method for each operation, such as `capture` and `apply`. */
export class DaemonService extends OperationMethods {
  readonly config: DaemonConfig;
  readonly log: Logger;
  readonly events: EventBus;
  readonly settings: ProjectSettings;
  readonly credentials: Credentials;
  /** The daemon's own origin, once it listens. */
  url: string | undefined;
  readonly #context: Context;
  /** Settles when a caller has asked the daemon to stop. Its server then closes it. */
  readonly stopRequested: Promise<unknown>;
  readonly #areas: Areas;
  readonly #inFlight = new Set<Promise<unknown>>();
  #unlock: (() => Promise<void>) | undefined;
  #loadTimer: NodeJS.Timeout | undefined;
  #closing: Promise<void> | undefined;

  constructor({ config }: { config: DaemonConfig }) {
    super();
    const requests = new EventEmitter();
    this.stopRequested = once(requests, "stop");
    this.#context = createContext(config);
    this.config = config;
    this.log = this.#context.log;
    this.events = this.#context.events;
    this.settings = this.#context.settings;
    this.credentials = this.#context.credentials;
    this.#areas = new Areas(this.#context, () => requests.emit("stop"));
  }

  /** Becomes the working tree's one daemon. Throws `DAEMON_RUNNING`, or `INVALID_CONFIG` with the place of the fault. */
  async init(): Promise<void> {
    const { config, settings, log } = this.#context;
    const unlock = await lockProject(config);
    try {
      withdrawAddress(config.userStateDir);
      prepareFolders(config);
      await settings.current().catch((error: ClickSmithError) => {
        if (error.code !== "UNTRUSTED_CONFIG") throw error;
        log.warn(error.message);
      });
      await this.#areas.init();
    } catch (error) {
      await unlock();
      throw error;
    }
    this.#unlock = unlock;
    const load = (): void =>
      void this.#areas.loaded().catch((error) => log.error("The stored runs could not be read.", error));
    this.#loadTimer = setTimeout(load, LOAD_DELAY_MS).unref();
  }

  /** Interrupts the runs at work, keeps their patches, and leaves no process. */
  close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  /** Checks the caller's role and the input, and runs an operation. Every door comes through here. */
  async call<N extends OperationName>(
    name: N,
    input: unknown,
    call: Call = { caller: OWNER },
  ): Promise<Result<N>> {
    authorize(name, call.caller);
    refuseMisspelling(operations[name].input, input);
    const parsed = parse(operations[name].input, input);
    if (this.#closing) throw daemonClosing();
    if (!this.#unlock) throw new Error("Call init() before any operation.");

    const result = this.#areas.handle(name, parsed, call);
    // A call on an agent can wait for ever, and closing the agents is what ends it.
    if (!("message" in operations[name])) this.#inFlight.add(result);
    try {
      return (await result) as Result<N>;
    } catch (error) {
      throw errorCode(error) === "ENOSPC" ? storageFailure(this.#context.config.storageRoot, error) : error;
    } finally {
      this.#inFlight.delete(result);
    }
  }

  /** Tells the service, and through the user's state folder every client, where its server listens. */
  publish(url: string): void {
    this.#context.url = url;
    this.url = url;
    publishAddress(this.#context.config.userStateDir, url);
  }

  isPaired(origin: string): boolean {
    return this.#areas.pairings.isPaired(origin);
  }

  sessionsOfRun(runId: string): string[] {
    const entry = this.#areas.runs.store.entry(runId);
    return entry ? sessionsOf(entry) : [];
  }

  /** Calls `take` with the logs to replay. Nothing is logged between the two, so a reader can go live with no gap. */
  async replay(frame: SubscribeFrame, take: (replays: Replay[]) => void): Promise<void> {
    await this.#areas.loaded();
    const { sessions, runs, agents } = this.#areas;
    take(
      replaysFor({ events: this.#context.events, sessions: sessions.store, runs: runs.store, agents }, frame),
    );
  }

  async #close(): Promise<void> {
    clearTimeout(this.#loadTimer);
    if (!this.#unlock) return;
    try {
      await this.#areas.close(Promise.allSettled(this.#inFlight));
    } finally {
      withdrawAddress(this.#context.config.userStateDir);
      await this.#unlock();
    }
  }
}
