import type { Project } from "@clicksmith/discovery";
import {
  accessOperations,
  agentOperations,
  ClickSmithError,
  consentOperations,
  daemonOperations,
  handOffOperations,
  headlessOperations,
  lookOperations,
  type OperationName,
  previewOperations,
  runOperations,
  sessionOperations,
} from "@clicksmith/protocol";
import { Agents } from "../agents/agents.js";
import { MainTree } from "../apply/main-tree.js";
import type { Credentials } from "../auth/credentials.js";
import { Pairings } from "../auth/pairings.js";
import type { DaemonConfig } from "../config/daemon-config.js";
import { CommandEnvironments } from "../config/environment.js";
import type { ProjectSettings } from "../config/project-settings.js";
import { SessionStore } from "../marks/session-store.js";
import { Sessions } from "../marks/sessions.js";
import { Headless } from "../preview/headless/headless.js";
import { Looks } from "../preview/look/looks.js";
import { Previews } from "../preview/previews.js";
import { Launcher } from "../process/launcher.js";
import { HandOffs } from "../runs/hand-off/hand-offs.js";
import { Runs } from "../runs/runs.js";
import { Sandboxes } from "../sandbox/sandboxes.js";
import type { EventBus } from "../storage/event-bus.js";
import { prepareFolders } from "../storage/prepare-folders.js";
import { Records } from "../storage/records.js";
import type { Call, Handlers } from "../util/call.js";
import type { Logger } from "../util/log.js";
import { DaemonInfo } from "./daemon-info.js";
import { adoptNewRepository } from "./new-repository.js";

type Handler = (input: unknown, call: Call) => Promise<unknown>;

/** How long the calls under way get to finish before every process is ended. */
const CLOSE_MS = 10_000;

interface FeaturesOptions {
  config: DaemonConfig;
  log: Logger;
  events: EventBus;
  settings: ProjectSettings;
  credentials: Credentials;
  /** The daemon's own origin, once it listens. */
  daemonUrl: () => string | undefined;
  requestStop: () => void;
}

/** The classes that handle operations: how they are wired, and the order in which they start and end. */
export class Features {
  readonly pairings: Pairings;
  readonly sessions: Sessions;
  readonly runs: Runs;
  readonly agents: Agents;
  readonly #config: DaemonConfig;
  readonly #events: EventBus;
  readonly #launcher: Launcher;
  readonly #mainTree: MainTree;
  readonly #previews: Previews;
  readonly #headless: Headless;
  readonly #handOffs: HandOffs;
  readonly #handlers: Record<OperationName, Handler>;
  #sandboxes: Sandboxes | undefined;
  #loading: Promise<void> | undefined;

  constructor({ config, log, events, settings, credentials, daemonUrl, requestStop }: FeaturesOptions) {
    const launcher = new Launcher(config, log);
    // Made on first use, since the folder may become a repository only while the daemon runs.
    const sandboxes = (): Sandboxes =>
      (this.#sandboxes ??= new Sandboxes({
        repoRoot: requireRepository(config),
        config,
        settings,
        launcher,
        log,
      }));
    const environments = new CommandEnvironments(config.env);
    const mainTree = new MainTree(config, launcher, log, () => environments.gitIdentity());
    const agents = new Agents({ config, settings, launcher, events, log, credentials, daemonUrl });
    const sessions: Sessions = new Sessions(new SessionStore(config, settings, events, log), config, events, {
      previewedFile: (file) => previews.readFile(file),
      onCapture: () => runs.warmStart.onMark(),
    });
    const runs = new Runs({ config, settings, launcher, events, log, sessions, sandboxes, mainTree, agents });
    const previews = new Previews({ config, launcher, events, log, sandboxes, mainTree, runs });
    const headless = new Headless({
      config,
      launcher,
      log,
      sandboxes,
      isImport: async (runId) => runs.getRun({ runId }).imported !== undefined,
      app: () => previews.appServer(),
    });
    const looks = new Looks({ config, headless, mainTree, sandboxes, runs });
    const handOffs = new HandOffs(config, sessions, events);
    const loaded = (): Promise<void> => this.loaded();
    const countActiveSessions = (): Promise<number> => loaded().then(() => sessions.store.active().length);
    const info = new DaemonInfo({
      config,
      environments,
      settings,
      launcher,
      agents,
      onEnvironmentChange: () => runs.warmStart.endAgent(),
      previews,
      isSessionWaiting: () => handOffs.mailbox.hasTaker,
      daemonUrl,
      countActiveSessions,
      requestStop,
    });
    const pairingUrl = (): string => daemonUrl() ?? `http://localhost:${config.port}`;

    this.pairings = new Pairings(config.userStateDir, credentials, log, pairingUrl, settings);
    this.sessions = sessions;
    this.runs = runs;
    this.agents = agents;
    this.#config = config;
    this.#events = events;
    this.#launcher = launcher;
    this.#mainTree = mainTree;
    this.#previews = previews;
    this.#headless = headless;
    this.#handOffs = handOffs;
    this.#handlers = {
      ...bind(daemonOperations, info),
      ...bind(accessOperations, this.pairings),
      ...bind(agentOperations, agents.operations),
      ...bind(sessionOperations, sessions, loaded),
      ...bind(runOperations, runs, loaded),
      ...bind(consentOperations, runs.consent, loaded),
      ...bind(handOffOperations, handOffs, loaded),
      ...bind(previewOperations, previews, loaded),
      ...bind(lookOperations, looks, loaded),
      ...bind(headlessOperations, headless),
    };
  }

  async init(): Promise<void> {
    await this.#launcher.recover();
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
    if (adoptNewRepository(this.#config, this.#events)) this.#loading = undefined;
    return this.#handlers[name](input, call);
  }

  async close(inFlight: Promise<unknown>): Promise<void> {
    const late = setTimeout(() => void this.#launcher.close(), CLOSE_MS);
    this.#handOffs.mailbox.close();
    await Promise.allSettled([
      this.#loading,
      this.#previews.close(),
      this.#headless.close(),
      this.runs.stopAll(),
      inFlight,
    ]);
    // A call that was already past stopping may have started another turn.
    await this.runs.stopAll();
    this.sessions.follower.close();
    await Promise.all([this.#mainTree.close(), this.agents.close()]);
    this.runs.store.close();
    clearTimeout(late);
    await Promise.all([this.#launcher.close(), this.#sandboxes?.close()]);
    this.#events.close();
  }

  async #load(): Promise<void> {
    const records = await Records.open(this.#config);
    await this.sessions.store.load(records);
    await this.runs.load(records);
  }
}

function requireRepository(project: Project): string {
  const { repoRoot, root } = project;
  prepareFolders(project);
  if (repoRoot) return repoRoot;
  throw new ClickSmithError(
    "NOT_A_REPOSITORY",
    `${root} is not in a git repository. Run \`git init\` there and make a first commit.`,
  );
}

function bind<Table extends object>(
  table: Table,
  handlers: Handlers<Table>,
  ready?: () => Promise<void>,
): Record<keyof Table, Handler> {
  const methods = handlers as Record<string, Handler>;
  const entries = Object.keys(table).map((name): [string, Handler] => [
    name,
    async (input, call) => {
      await ready?.();
      return methods[name]?.(input, call);
    },
  ]);
  return Object.fromEntries(entries) as Record<keyof Table, Handler>;
}
