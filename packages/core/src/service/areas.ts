import {
  accessOperations,
  agentOperations,
  daemonOperations,
  type OperationName,
  previewOperations,
  runOperations,
  sessionOperations,
} from "@clicksmith/protocol";
import { Agents } from "../agents/agents.js";
import { GitMainTree } from "../apply/main-tree.js";
import { Pairings } from "../auth/pairings.js";
import type { Context } from "../context.js";
import { standby } from "../git/standby.js";
import { SessionStore } from "../marks/session-store.js";
import { Sessions } from "../marks/sessions.js";
import { Previews } from "../preview/previews.js";
import { Runs } from "../runs/runs.js";
import { GitSandboxes } from "../sandbox/sandboxes.js";
import type { Sandboxes } from "../sandbox/types.js";
import { Records } from "../storage/records.js";
import type { Call, Handlers } from "../util/call.js";
import { DaemonInfo } from "./daemon-info.js";
import { adoptNewRepository } from "./new-repository.js";

type Handler = (input: unknown, call: Call) => Promise<unknown>;

/** The parts of a daemon: how they are wired, which one handles an operation, and the order in which they start and end. */
export class Areas {
  readonly pairings: Pairings;
  readonly sessions: Sessions;
  readonly runs: Runs;
  readonly agents: Agents;
  readonly #context: Context;
  readonly #sandboxes: Sandboxes;
  readonly #mainTree: GitMainTree;
  readonly #previews: Previews;
  readonly #handlers: Record<OperationName, Handler>;
  #loading: Promise<void> | undefined;

  constructor(context: Context, requestStop: () => void) {
    const { config, settings, events, log } = context;
    const sessionStore = new SessionStore(config, settings, events, log);
    const sandboxes = new GitSandboxes(context);
    const mainTree = new GitMainTree(context);
    const agents = new Agents(context);
    const sessions: Sessions = new Sessions(sessionStore, config, events, {
      previewedFile: (file) => previews.readFile(file),
      onCapture: () => runs.warmStart.prepare(),
    });
    const runs = new Runs({ context, sessions, sandboxes, mainTree, agents });
    const previews = new Previews(context, { sandboxes, mainTree, runs });
    const loaded = (): Promise<void> => this.loaded();
    const countActiveSessions = (): Promise<number> => loaded().then(() => sessions.store.active().length);

    this.pairings = new Pairings(context);
    this.sessions = sessions;
    this.runs = runs;
    this.agents = agents;
    this.#context = context;
    this.#sandboxes = sandboxes;
    this.#mainTree = mainTree;
    this.#previews = previews;
    this.#handlers = {
      ...bind(
        daemonOperations,
        new DaemonInfo(context, { agents, previews, countActiveSessions, requestStop }),
      ),
      ...bind(accessOperations, this.pairings),
      ...bind(agentOperations, agents),
      ...bind(sessionOperations, sessions, loaded),
      ...bind(runOperations, runs, loaded),
      ...bind(previewOperations, previews, loaded),
    };
  }

  async init(): Promise<void> {
    await this.#context.launcher.recover();
    this.pairings.init();
    await this.agents.init();
  }

  /** Reads the stored sessions and runs, and recovers what the last daemon left. After a failure it tries again. */
  loaded(): Promise<void> {
    this.#loading ??= this.#load().catch((error) => {
      this.#loading = undefined;
      throw error;
    });
    return this.#loading;
  }

  handle(name: OperationName, input: unknown, call: Call): Promise<unknown> {
    if (adoptNewRepository(this.#context)) this.#loading = undefined;
    return this.#handlers[name](input, call);
  }

  /** The calls under way get a while to finish. One that waits on a `setup` ends when its process is ended. */
  async close(inFlight: Promise<unknown>): Promise<void> {
    const { launcher, events } = this.#context;
    const patience = setTimeout(() => void launcher.close(), PATIENCE_MS);
    await Promise.allSettled([this.#loading, this.#mainTree.close(), this.#previews.close(), inFlight]);
    this.sessions.follower.close();
    await this.runs.close();
    await this.agents.close();
    clearTimeout(patience);
    await Promise.all([launcher.close(), this.#sandboxes.close()]);
    await standby.release();
    events.close();
  }

  async #load(): Promise<void> {
    const records = await Records.open(this.#context.config);
    await this.sessions.store.load(records);
    await this.runs.load(records);
  }
}

const PATIENCE_MS = 10_000;

function bind<Table extends object>(
  table: Table,
  area: Handlers<Table>,
  ready?: () => Promise<void>,
): Record<keyof Table, Handler> {
  const methods = area as Record<string, Handler>;
  const entries = Object.keys(table).map((name): [string, Handler] => [
    name,
    async (input, call) => {
      await ready?.();
      return methods[name]?.(input, call);
    },
  ]);
  return Object.fromEntries(entries) as Record<keyof Table, Handler>;
}
