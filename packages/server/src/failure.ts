import type { DaemonService } from "@clicksmith/core";
import {
  ClickSmithError,
  type DaemonErrorCode,
  ERROR_STATUS,
  isMissingModule,
  messageOf,
} from "@clicksmith/protocol";

/** Turns any error into the one that the caller gets. An error with no code is a bug, and is logged. */
export function failureOf(service: DaemonService, error: unknown): ClickSmithError {
  if (error instanceof ClickSmithError) return error;
  service.log.error("A request failed.", error);
  if (isMissingModule(error)) return new ClickSmithError("DAEMON_OUTDATED", messageOf(error));
  return new ClickSmithError(
    "INTERNAL",
    `ClickSmith has a bug here (${messageOf(error)}). The daemon's log has the details.`,
  );
}

export function statusOf({ code }: ClickSmithError): number {
  return ERROR_STATUS[code as DaemonErrorCode] ?? ERROR_STATUS.INTERNAL;
}

export function tooLarge(what: "request" | "frame"): ClickSmithError {
  return new ClickSmithError("TOO_LARGE", `A ${what} may hold 16 MB. Send fewer or smaller images.`);
}
