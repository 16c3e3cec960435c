import fs from "node:fs";
import path from "node:path";
import { ClickSmithError, messageOf } from "@clicksmith/protocol";
import type { Provider } from "../../config/providers.js";
import { namedPaths } from "../../process/named-paths.js";
import type { Jail } from "../../process/types.js";
import { deferred, within } from "../../util/async.js";
import { expandPath } from "../../util/paths.js";
import { fillPlaceholders } from "../drivers/command/placeholders.js";
import type { DriverContext, DriverEvent, DriverSession } from "../drivers/driver.js";
import { loadDriver } from "../drivers/registry.js";
import { startAlone } from "../drivers/start-alone.js";
import type { Engine } from "../engine.js";
import type { AgentRecord } from "../store/record.js";
import { checkFolder, checkModeAmong, stoppedWhileStarting } from "./checks.js";
import { mcpServersOf } from "./mcp-servers.js";
import { Processes } from "./processes.js";

/** How an agent in a sandbox is started. */
export interface Placement {
  jail: Jail;
  /** With none, the config's entry as it is at each start. */
  provider?: Provider;
  env?: Record<string, string>;
  readable?: string[];
}

/** The agent that a program works for. */
export interface Host {
  readonly record: AgentRecord;
  readonly placement: Placement | undefined;
  onEvent(event: DriverEvent): void;
  ask: DriverContext["ask"];
}

export type Facts = Omit<Extract<DriverEvent, { type: "session" }>, "type">;

export interface Started {
  session: DriverSession;
  provider: Provider;
}

/** One start of an agent's provider, with its processes and its credential. Once ended, it reaches its host no more. */
export class Program {
  readonly started: Promise<Started>;
  /** Whether the vendor's session holds the conversation so far. */
  knowsHistory = false;
  /** What the provider has said of itself. */
  facts: Facts = {};
  readonly #engine: Engine;
  readonly #host: Host;
  readonly #stopped = deferred<void>();
  #processes: Processes;
  #isReady = false;
  #isEnded = false;

  /** It starts once `previous` has ended, since a vendor's session belongs to one process. */
  constructor(engine: Engine, host: Host, previous: Promise<void>) {
    this.#engine = engine;
    this.#host = host;
    this.#processes = new Processes(engine);
    const stopped = this.#stopped.promise.then(() => {
      throw stoppedWhileStarting();
    });
    const starting = previous.then(() => this.#start());
    this.started = this.answer("start", Promise.race([starting, stopped]));
  }

  /** Gives up on a program that does not answer, and turns any other failure into a refusal. */
  async answer<T>(what: string, work: Promise<T>): Promise<T> {
    const { answerMs } = this.#engine.patience;
    try {
      return await within(answerMs, work, () => {
        throw new Error(
          `It gave no answer in ${answerMs / 1000} s. Run it by hand to see what it waits for.`,
        );
      });
    } catch (cause) {
      if (cause instanceof ClickSmithError) throw cause;
      const message = `Provider ${this.#host.record.provider} could not ${what}. ${messageOf(cause)}`;
      throw new ClickSmithError("AGENT_FAILED", message, {}, { cause });
    }
  }

  hasDied(): boolean {
    return this.#isReady && this.#processes.hasFreshDeath();
  }

  end(): Promise<void> {
    const { id } = this.#host.record;
    this.#isEnded = true;
    this.#stopped.resolve();
    this.#engine.context.credentials.revoke((caller) => caller.role === "agent" && caller.agentId === id);
    return this.#processes.end();
  }

  async #start(): Promise<Started> {
    const { context, catalog } = this.#engine;
    const { record, placement } = this.#host;
    const provider =
      placement?.provider ?? (await context.settings.current()).providers.pick(record.provider);
    const driver = await loadDriver(provider.driver);
    if (driver.modes) checkModeAmong(provider.id, driver.modes.available, record.modeId);
    const modeId = record.modeId ?? driver.modes?.default;
    const base = { ...(await this.#place(provider)), modeId };
    if (base.sandbox?.confined) await this.#letItSetUp(provider);
    const open = (resumeId: string | undefined): Promise<DriverSession> => {
      this.facts = { modes: driver.modes?.available ?? [], modeId: driver.modes && modeId, resumeId };
      this.knowsHistory = resumeId !== undefined;
      return driver.start({ ...base, ...this.#connect(base), resumeId });
    };
    const session = await open(record.resumeId).catch(async (error: unknown) => {
      if ((error as ClickSmithError).code !== "HANDLE_NOT_FOUND") throw error;
      await this.#startOver();
      return open(undefined);
    });

    if (modeId === undefined && !this.knowsHistory)
      catalog.note(provider.id, { defaultModeId: this.facts.modeId });
    checkModeAmong(provider.id, this.facts.modes ?? [], modeId);
    if (modeId !== undefined && this.facts.modeId !== modeId) await session.setMode(modeId);
    this.#isReady = true;
    this.#hear(this.#processes, { type: "session", ...this.facts, modeId: modeId ?? this.facts.modeId });
    return { session, provider };
  }

  /** A program that has never run may insist on writing among its settings, which no jail allows. */
  async #letItSetUp(provider: Provider): Promise<void> {
    const { config } = this.#engine.context;
    const { firstStartWrites: file, env } = provider;
    if (file === undefined) return;
    await this.#engine.firstStarts(async () => {
      if (fs.existsSync(expandPath(file, { ...config.env, ...env }))) return;
      await startAlone(provider, config, this.#processes).finally(() => this.#startOver());
    });
  }

  async #startOver(): Promise<void> {
    await this.#processes.end();
    if (this.#isEnded) throw stoppedWhileStarting();
    this.#processes = new Processes(this.#engine);
  }

  async #place(provider: Provider): Promise<Omit<DriverContext, "launch" | "emit" | "ask">> {
    const { context, store } = this.#engine;
    const { record, placement } = this.#host;
    const cwd = path.resolve(record.cwd, fillPlaceholders(provider.cwd ?? ".", { cwd: record.cwd }));
    // A warm agent's sandbox is not at its path yet.
    if (!placement) checkFolder(cwd);
    const sandbox = placement && { root: placement.jail.root, confined: await context.launcher.confines() };
    const mcpServers = this.#isEnded ? {} : mcpServersOf(context, record);
    return {
      provider,
      cwd,
      stateDir: store.folderOf(record.id),
      model: record.model,
      mcpServers,
      ownMcpServers: record.runId ? Object.keys(mcpServers) : record.controlServers,
      sandbox,
    };
  }

  #connect({
    provider,
    cwd,
  }: Pick<DriverContext, "provider" | "cwd">): Pick<DriverContext, "launch" | "emit" | "ask"> {
    const { placement } = this.#host;
    const processes = this.#processes;
    return {
      launch: ({ env, readable = [], ...options }) =>
        processes.launch({
          ...options,
          command: provider.command,
          cwd,
          env: { ...provider.env, ...placement?.env, ...env },
          jail: placement?.jail,
          writable: provider.stateDirs,
          readable: [...namedPaths(provider), ...(placement?.readable ?? []), ...readable],
        }),
      emit: (event) => this.#hear(processes, event),
      ask: async (request, signal) =>
        processes.ended ? { behavior: "deny" } : this.#host.ask(request, signal),
    };
  }

  #hear(processes: Processes, event: DriverEvent): void {
    if (processes.ended) return;
    if (event.type === "session") {
      const news = Object.entries(event).filter(([, value]) => value !== undefined);
      this.facts = { ...this.facts, ...Object.fromEntries(news) };
    }
    // What comes before the start is over is replayed history, or a mode that is about to be changed.
    if (this.#isReady) this.#host.onEvent(event);
  }
}
