import type {
  Choice,
  Image,
  McpServerConfig,
  PermissionRequest,
  PermissionResponse,
  TimelineItem,
  Usage,
} from "@clicksmith/protocol";
import type { Provider } from "../../config/providers.js";
import type { Launched } from "../../process/types.js";

/** Speaks one protocol. Queues, turns, permissions' scopes, storage and escalation are the engine's. */
export interface Driver {
  /**
   * Starts the program and its session, with no model call. A rejection names the cause and the way out.
   * It is `HANDLE_NOT_FOUND` when `resumeId` cannot be continued: the engine then starts afresh with a recap.
   */
  start(context: DriverContext): Promise<DriverSession>;
  /** The modes that are known without starting it, strictest first. */
  modes?: { available: Choice[]; default: string };
  /** Whether it can switch on a sandbox of the vendor's own that holds shell commands. */
  hasVendorSandbox?(provider: Provider): boolean;
}

export interface DriverContext {
  provider: Provider;
  /** The agent's folder, with the entry's `cwd` resolved against it. */
  cwd: string;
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
   * Set for a run's agent and its descendants. Edits inside `root` never ask. Unless it is `confined`,
   * the vendor's own sandbox is switched on, and where there is none every shell command asks.
   */
  sandbox?: { root: string; confined: boolean };
  /** Starts the provider's program with the entry's `env`, in the agent's jail. The engine ends whatever this starts. */
  launch(options: {
    args: readonly string[];
    env?: Record<string, string | undefined>;
    stdin?: "pipe";
    waitsForArgs?: boolean;
    /** Files in `stateDir` that the program must be able to read from inside a jail. */
    readable?: readonly string[];
  }): Promise<Launched>;
  emit(event: DriverEvent): void;
  /**
   * Waits for as long as the user takes. Aborting `signal` withdraws the request, which then counts as denied.
   * A grant is matched on `input`: give a shell request its `command`, and an edit its `paths`.
   */
  ask(request: Omit<PermissionRequest, "id" | "provider">, signal?: AbortSignal): Promise<PermissionResponse>;
}

export type DriverEvent =
  | { type: "item"; item: Exclude<TimelineItem, { type: "user_message" }> }
  /** Output that belongs in a run's log and not on the timeline. */
  | { type: "stderr"; chunk: string }
  /** What the provider says of itself, at the start or unasked. Only the fields that changed. */
  | {
      type: "session";
      resumeId?: string;
      model?: string;
      models?: Choice[];
      modeId?: string;
      modes?: Choice[];
    }
  /** The provider began a turn by itself. `result` settles like `prompt`'s. */
  | { type: "unasked_turn"; result: Promise<TurnEnd> };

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
  /** Gets ready for a turn that has yet to be asked for, where `start` has not done so. */
  warm?(): Promise<void>;
  /** Runs one turn, and emits nothing of it after settling. If the program dies, the turn fails. */
  prompt(input: TurnInput): Promise<TurnEnd>;
  /** Asks the provider to stop the turn and its commands. The engine ends the process if that does not work. */
  interrupt(): Promise<void>;
  setMode(modeId: string): Promise<void>;
  /** Settles when the session can take no more prompts. */
  ended: Promise<unknown>;
}
