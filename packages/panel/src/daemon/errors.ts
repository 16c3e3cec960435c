import { ClickSmithError, type ErrorCode } from "@clicksmith/protocol";

export function hasCode(error: unknown, ...codes: ErrorCode[]): error is ClickSmithError {
  return error instanceof ClickSmithError && codes.includes(error.code);
}

export function isConnectionError(error: unknown): boolean {
  return hasCode(error, "NO_DAEMON", "DISCONNECTED", "DAEMON_CLOSING", "UNAUTHORIZED");
}
