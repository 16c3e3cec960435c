import type {
  Choice,
  Confinement,
  Image,
  McpServerConfig,
  PermissionRequest,
  PermissionResponse,
  TimelineItem,
  Usage,
} from "@clicksmith/protocol";
import type { Provider } from "../../config/providers.js";
import type { Launched } from "../../process/types.js";
import type { Environment } from "../../util/paths.js";

/** Speaks one protocol. Queues, turns, permissions' scopes, storage and escalation are the engine's. */
export interface Driver {
  /**
   * Starts the program and its session, with no model call. A rejection names the cause and the way out.
   * It is `HANDLE_NOT_FOUND` when `resumeId` cannot be continued: the engine then starts afresh with a recap.
   */
  start(context: DriverContext): Promise<DriverSession>;
  /** The modes that are known without starting it, strictest first. */
  modes?: { available: Choice[]; default: string };
  /** Its programs name their modes only once they run. */
  announcesModes?: boolean;
  /** On this machine it can switch on the vendor's own sandbox, which holds shell commands. */
  hasVendorSandbox?: boolean;
  /** A session can be continued in another folder than the one that it began in. */
  resumesInAnyFolder?: boolean;
  /** Its program runs once for each turn, remembers nothing, and takes only text. */
  isOneShot?: boolean;
}

export interface DriverContext {
  provider: Provider;
  /** The agent's folder, with the entry's `cwd` resolved against it. */
  cwd: string;
  /** The program's environment, which tells where its settings lie. */
  env: Environment;
  /** The conversation's own folder, which only the user can read. It may not exist yet. */
  stateDir: string;
  model?: string;
  modeId?: string;
  mcpServers: Record<string, McpServerConfig>;
  /** The names in `mcpServers` that are ClickSmith's own. Their tools never ask. */
  ownMcpServers: string[];
  /** The vendor's id of a session to continue. */
  resumeId?: string;
  /**
   * Set for a run's agent and its descendants. Edits inside `root` never ask. With the confinement `vendor` the
   * driver switches on the vendor's sandbox, and with `none` every shell command asks.
   */
  sandbox?: DriverSandbox;
  /** Starts the provider's program with the entry's `env`, under the agent's confinement. The engine ends whatever this starts. */
  launch(options: {
    args: readonly string[];
    env?: Record<string, string | undefined>;
    stdin?: "pipe";
    /** Files in `stateDir` that the program must be able to read when confined. */
    readable?: readonly string[];
    /** The same, for those that it must be able to write. */
    writable?: readonly string[];
  }): Promise<Launched>;
  emit(event: DriverEvent): void;
  /**
   * Waits for as long as the user takes. Aborting `signal` withdraws the request, which then counts as denied.
   * A grant is matched on `input`: give a shell request its `command`, and an edit its `paths`.
   */
  ask(request: Omit<PermissionRequest, "id" | "provider">, signal?: AbortSignal): Promise<PermissionResponse>;
}

export interface DriverSandbox {
  root: string;
  confinement: Confinement;
  project?: OriginalProject;
  commands?: CommandAccess;
  /** The system refuses the vendor's own sandbox, so a command in it would not even start. */
  isVendorSandboxRefused?: boolean;
}

/** What the vendor's sandbox gives shell commands beyond the checkout. Set only with the confinement `vendor`. */
export interface CommandAccess {
  /** Absolute paths that exist. */
  writable: string[];
  /**
   * Points package managers at caches in `writable`. It is for commands alone: an MCP server runs outside the
   * vendor's sandbox, and `npx` would start it from a cache that the agent can write.
   */
  env: Record<string, string>;
}

/** The project that a sandbox is a checkout of. A run in place has none. */
export interface OriginalProject {
  root: string;
  /** The repository's main working tree. Vendors keep a project's state under its path. */
  mainRoot: string;
}

export type DriverEvent =
  | { type: "item"; item: Exclude<TimelineItem, { type: "user_message" }> }
  /** Output that belongs in a run's log and not on the timeline. */
  | { type: "stderr"; chunk: string }
  /** What the provider announces about its session, at the start or later. Only the fields that changed. */
  | {
      type: "session";
      resumeId?: string;
      model?: string;
      models?: Choice[];
      modeId?: string;
      modes?: Choice[];
    }
  /** The provider began a turn by itself. `result` settles like `prompt`'s. */
  | { type: "provider_turn"; result: Promise<TurnEnd> };

export interface TurnInput {
  text: string;
  images: Image[];
  /** Values for a `command` provider's placeholders, by name. */
  placeholders?: Record<string, string>;
}

export type TurnEnd =
  | { status: "completed"; usage?: Usage; exitCode?: number }
  | { status: "canceled" }
  | { status: "failed"; error: string; exitCode?: number };

export interface DriverSession {
  /** Runs one turn, and emits nothing of it after settling. If the program dies, the turn fails. */
  prompt(input: TurnInput): Promise<TurnEnd>;
  /** Asks the provider to stop the turn and its commands. The engine ends the process if that does not work. */
  interrupt(): Promise<void>;
  setMode(modeId: string): Promise<void>;
  /** Which login it uses, in words that follow "logged in with". Undefined where the provider does not tell. */
  login?: string | undefined;
  /** Settles when the session can take no more prompts. */
  ended: Promise<unknown>;
}
