import { hasCode } from "@clicksmith/protocol";

export function isConnectionError(error: unknown): boolean {
  return hasCode(error, "NO_DAEMON", "DISCONNECTED", "DAEMON_CLOSING", "UNAUTHORIZED");
}
