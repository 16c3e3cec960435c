import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { ClickSmithError } from "@clicksmith/protocol";
import type { DaemonConfig } from "../../config/daemon-config.js";
import { STARTUP_FILES } from "../../config/vendors/all.js";
import { foldersUp, isWithin, realPath } from "../../util/paths.js";
import type { DriverContext } from "../drivers/driver.js";
import type { AgentRecord } from "../store/record.js";

interface TrustQuestion {
  config: DaemonConfig;
  /** The agent that wants to start or prompt the child. The question shows as its permission request. */
  asker: { ask: DriverContext["ask"] };
  child: AgentRecord;
  /** The agent whose folder the user chose, and so trusts as it was when that agent began. */
  trusted: AgentRecord;
  signal: AbortSignal | undefined;
}

/**
 * A vendor's CLI does not ask whether to trust a folder when a program drives it. A user who names a folder has
 * answered that, but an agent has not: it may have written or downloaded those settings itself. So the user is asked
 * about settings outside the project and the trusted agent's folder, and about those that changed after it began.
 */
export async function askToTrust({ config, asker, child, trusted, signal }: TrustQuestion): Promise<void> {
  const real = (folder: string): string => realPath(folder) ?? folder;
  const named = [trusted.cwd, config.root].map(real);
  const isNamed = (folder: string): boolean =>
    named.some((each) => isWithin(folder, each) || isWithin(each, folder));
  // Those in the home folder are the user's own for every project.
  const home = real(config.env.HOME ?? os.homedir());
  const unknown = foldersUp(real(child.cwd))
    .filter((folder) => folder !== home)
    .flatMap((folder) =>
      STARTUP_FILES.map((name) => path.join(folder, name))
        .filter((file) => fs.existsSync(file))
        .map((file) => [file, changedAt(file)] as const)
        .filter(([, changed]) => !isNamed(folder) || changed > Date.parse(trusted.createdAt)),
    );
  if (unknown.length === 0) return;

  const files = unknown.map(([file]) => file).join(", ");
  // With the times in it, a lasting grant ends when one of the files changes.
  const changed = Object.fromEntries(unknown.map(([file, time]) => [file, new Date(time).toISOString()]));
  const title = `Let a ${child.provider} agent load ${files}, which can run commands`;
  const { behavior } = await asker.ask({ name: "Trust", kind: "other", title, input: { changed } }, signal);
  if (behavior === "allow") return;
  throw new ClickSmithError(
    "FORBIDDEN",
    `The user has not agreed that an agent loads ${files}, which can run commands. Use another folder, or do this work yourself.`,
  );
}

/** No program can set these times back. */
function changedAt(file: string): number {
  return Math.floor(Math.max(fs.lstatSync(file).ctimeMs, fs.statSync(file).ctimeMs));
}
