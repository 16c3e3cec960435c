import path from "node:path";
import type { Project } from "@clicksmith/discovery";

/** Where a daemon in the background writes what it would print. */
export function logFile({ userStateDir }: Project): string {
  return path.join(userStateDir, "daemon.log");
}
