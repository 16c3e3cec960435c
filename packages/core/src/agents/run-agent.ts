import type { Confinement, McpServerConfig } from "@clicksmith/protocol";
import type { Provider } from "../config/providers.js";
import type { Jail } from "../process/types.js";
import type { TurnEnd, TurnInput } from "./drivers/driver.js";

export interface RunAgentSpec {
  /** The run's `conversationId`. A stored conversation of this id is continued. */
  id: string;
  runId: string;
  provider: Provider;
  cwd: string;
  jail: Jail;
  model?: string;
  modeId?: string;
  env: Record<string, string>;
  /** ClickSmith's own servers, whose tools never ask. */
  mcpServers: Record<string, McpServerConfig>;
  /** Files of ours that the agent must be able to read. */
  readable: string[];
}

export interface RunTurn {
  /** The user's own words, for the timeline and the title. */
  prompt: string;
  /**
   * Waits for a place among the working runs, readies the sandbox and gives the whole brief. By then the agent shows as at work, so whoever is told of it
   * from here can watch it, wait for it and cancel it, which aborts `signal`. If it throws, the turn fails.
   */
  prepare: (signal: AbortSignal) => Promise<TurnInput>;
  /** Aborting cancels the turn, with the same escalation as `cancelAgent`. */
  signal: AbortSignal;
  /** Gets the agent's text as `stdout`. If it throws, the turn fails with that message. */
  onOutput: (stream: "stdout" | "stderr", chunk: string) => void;
}

/** An agent, as a run drives it. Nobody else sees it, and nothing of it is stored, before its first turn. */
export interface RunAgent {
  /** Starts its program ahead of the first turn, with no model call. It never rejects. */
  warm(): Promise<void>;
  /**
   * Never rejects, and settles only when the agent no longer writes to the sandbox. `lastMessage` is the end
   * of its text since its last tool call, enough to fill `plan.md`.
   */
  turn(turn: RunTurn): Promise<TurnEnd & { lastMessage: string }>;
  /** Ends its process and those of its descendants. The conversation stays stored. */
  release(): Promise<void>;
}

export interface RunAgents {
  forRun(spec: RunAgentSpec): RunAgent;
  /** What would hold this provider in a sandbox. */
  confinementOf(provider: Provider): Promise<Confinement>;
  /** Throws `UNKNOWN_MODE` if the provider is known not to have this mode. */
  checkMode(provider: Provider, modeId: string | undefined): Promise<void>;
}
