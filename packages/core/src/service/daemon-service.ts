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
import { Credentials } from "../auth/credentials.js";
import type { DaemonConfig } from "../config/daemon-config.js";
import { ProjectSettings } from "../config/project-settings.js";
import { lockProject } from "../platform/daemon-lock.js";
import { sessionsOf } from "../runs/run-store.js";
import { EventBus } from "../storage/event-bus.js";
import { prepareFolders } from "../storage/prepare-folders.js";
import { type Call, type OperationResult, OWNER } from "../util/call.js";
import { daemonClosing } from "../util/closing.js";
import { errorCode, storageFailure } from "../util/files.js";
import { createLogger, type Logger } from "../util/log.js";
import { Features } from "./features.js";
import { refuseMisspelling } from "./misspelling.js";
import { OperationMethods } from "./operation-methods.js";
import { type Replay, replaysFor } from "./replay.js";

/** Stored runs are read after this long, or when first needed, so that thousands do not slow the start. */
const LOAD_DELAY_MS = 200;

/** The whole daemon, without HTTP, WebSocket or MCP. It has a method for each operation, such as `capture` and `apply`. */
export class DaemonService extends OperationMethods {
  readonly config: DaemonConfig;
  readonly log: Logger;
  readonly events: EventBus;
  readonly settings: ProjectSettings;
  readonly credentials: Credentials;
  /** The daemon's own origin, once it listens. */
  url: string | undefined;
  /** Settles when a caller has asked the daemon to stop. Its server then closes it. */
  readonly stopRequested: Promise<unknown>;
  readonly #features: Features;
  readonly #inFlight = new Set<Promise<unknown>>();
  #unlock: (() => Promise<void>) | undefined;
  #loadTimer: NodeJS.Timeout | undefined;
  #closing: Promise<void> | undefined;

  constructor({ config }: { config: DaemonConfig }) {
    super();
    const requests = new EventEmitter();
    this.stopRequested = once(requests, "stop");
    this.config = config;
    this.log = createLogger(config.logLevel);
    this.events = new EventBus(config, this.log);
    this.settings = new ProjectSettings(config);
    this.credentials = new Credentials(config.token);
    const { log, events, settings, credentials } = this;
    const [daemonUrl, requestStop] = [() => this.url, () => void requests.emit("stop")];
    this.#features = new Features({ config, log, events, settings, credentials, daemonUrl, requestStop });
  }

  /** Becomes the working tree's one daemon. Throws `DAEMON_RUNNING`, or `INVALID_CONFIG` with the place of the fault. */
  async init(): Promise<void> {
    const { config, settings, log } = this;
    const unlock = await lockProject(config);
    try {
      withdrawAddress(config.userStateDir);
      prepareFolders(config);
      await settings.current().catch((error: ClickSmithError) => {
        if (error.code !== "UNTRUSTED_CONFIG") throw error;
        log.warn(error.message);
      });
      await this.#features.init();
    } catch (error) {
      await unlock();
      throw error;
    }
    this.#unlock = unlock;
    const load = (): void =>
      void this.#features.loaded().catch((error) => log.error("The stored runs could not be read.", error));
    this.#loadTimer = setTimeout(load, LOAD_DELAY_MS).unref();
  }

  /** Interrupts the runs at work, keeps their patches, and leaves no process. */
  close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  /** Checks the caller's role and the input, and runs an operation. Every transport calls this. */
  async call<N extends OperationName>(
    name: N,
    input: unknown,
    call: Call = { caller: OWNER },
  ): Promise<OperationResult<N>> {
    authorize(name, call.caller);
    refuseMisspelling(operations[name].input, input);
    const parsed = parse(operations[name].input, input);
    if (this.#closing) throw daemonClosing();
    if (!this.#unlock) throw new Error("Call init() before any operation.");

    const result = this.#features.handle(name, parsed, call);
    // A call on an agent can wait for ever, and closing the agents is what ends it.
    if (!("message" in operations[name])) this.#inFlight.add(result);
    try {
      return (await result) as OperationResult<N>;
    } catch (error) {
      throw errorCode(error) === "ENOSPC" ? storageFailure(this.config.storageRoot, error) : error;
    } finally {
      this.#inFlight.delete(result);
    }
  }

  /** Tells the service, and through the user's state folder every client, where its server listens. */
  publish(url: string): void {
    this.url = url;
    publishAddress(this.config.userStateDir, url);
  }

  isPaired(origin: string): boolean {
    return this.#features.pairings.isPaired(origin);
  }

  sessionsOfRun(runId: string): string[] {
    const entry = this.#features.runs.store.entry(runId);
    return entry ? sessionsOf(entry) : [];
  }

  /** Calls `take` with the logs to replay. Nothing is logged between the two, so a reader can go live with no gap. */
  async replay(frame: SubscribeFrame, take: (replays: Replay[]) => void): Promise<void> {
    await this.#features.loaded();
    const { sessions, runs, agents } = this.#features;
    take(replaysFor({ events: this.events, sessions: sessions.store, runs: runs.store, agents }, frame));
  }

  async #close(): Promise<void> {
    clearTimeout(this.#loadTimer);
    if (!this.#unlock) return;
    try {
      await this.#features.close(Promise.allSettled(this.#inFlight));
    } finally {
      withdrawAddress(this.config.userStateDir);
      await this.#unlock();
    }
  }
}
