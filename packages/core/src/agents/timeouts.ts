import { LIMITS } from "@clicksmith/protocol";

export interface AgentTimeouts {
  /** How long a program may take to start its session, or to change its mode. */
  answerMs: number;
  /** How long a canceled turn may take to stop before its process is ended. */
  interruptMs: number;
  /** How long a process may take to end before it is killed. */
  endMs: number;
  /** How long a turn may be silent while no tool runs and nothing is asked. */
  silenceMs: number;
  /** How much text a turn outside a run may have before it is stopped. */
  turnChars: number;
}

export const DEFAULT_TIMEOUTS: AgentTimeouts = {
  // Less than the 60 s after which an MCP client gives up on `create_agent`.
  answerMs: 45_000,
  interruptMs: 3000,
  endMs: 2000,
  silenceMs: 15 * 60_000,
  turnChars: LIMITS.agentLogBytes,
};
