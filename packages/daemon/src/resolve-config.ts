import fs from "node:fs";
import { fileURLToPath } from "node:url";
import type { DaemonConfig } from "@clicksmith/core";
import { ensureToken, locateProject } from "@clicksmith/discovery";
import type { AppSource } from "@clicksmith/markup/target";
import { ClickSmithError, DEFAULT_PORT, DIRECT, isLoopback } from "@clicksmith/protocol";
import { installedFolders } from "./installed-files.js";
import { VERSION } from "./version.js";

const MINUTE_MS = 60_000;

type Settable =
  | "host"
  | "port"
  | "ttlMs"
  | "storageRoot"
  | "userStateDir"
  | "cacheDir"
  | "logLevel"
  | "token"
  | "env"
  | "bubblewrap"
  | "agentIdleMs"
  | "sandboxTtlMs"
  | "providers";
export type DaemonOptions = { cwd?: string } & Partial<Pick<DaemonConfig, Settable>>;

/** Finds the project around `cwd` and fills in the defaults. It makes the owner's token on first use. */
export async function resolveDaemonConfig(options: DaemonOptions = {}): Promise<DaemonConfig> {
  const { cwd = process.cwd(), host = "127.0.0.1", port = DEFAULT_PORT, ttlMs, env = process.env } = options;
  if (!fs.statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new ClickSmithError("BAD_CWD", `${cwd} is not a folder. Give the path of your project as cwd.`);
  }
  if (!isLoopback(host)) {
    throw new ClickSmithError(
      "BAD_REQUEST",
      `The daemon listens on loopback only, and ${host} is not. Use 127.0.0.1, ::1 or localhost.`,
    );
  }
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new ClickSmithError(
      "BAD_REQUEST",
      `${port} is not a port. Use a whole number up to 65535, or 0 for any free one.`,
    );
  }
  if (ttlMs !== undefined && !(ttlMs > 0 && ttlMs < 1e14)) {
    throw new ClickSmithError("BAD_REQUEST", `ttlMs is ${ttlMs}. Use a positive number of milliseconds.`);
  }

  const project = locateProject({ cwd, storageRoot: options.storageRoot });
  const { userStateDir = project.userStateDir, cacheDir = project.cacheDir } = options;
  const direct = {
    id: DIRECT,
    label: "Direct edit",
    command: process.execPath,
    args: [besideUs("programs/direct.js")],
    needsDependencies: false,
  };
  return {
    ...project,
    userStateDir,
    cacheDir,
    host,
    port,
    ttlMs,
    env,
    token: options.token ?? ensureToken(userStateDir),
    version: VERSION,
    logLevel: options.logLevel ?? "warn",
    bubblewrap: options.bubblewrap ?? env.CLICKSMITH_BUBBLEWRAP !== "0",
    agentIdleMs: options.agentIdleMs ?? 10 * MINUTE_MS,
    sandboxTtlMs: options.sandboxTtlMs ?? 24 * 60 * MINUTE_MS,
    providers: [direct, ...(options.providers ?? [])],
    neverDefault: [direct.id],
    mcpScript: besideUs("programs/mcp.js"),
    installedFolders: installedFolders(),
    findTarget: targetFinder(project.root),
    panelDir: besideUs("panel"),
    probeDir: besideUs("probe"),
  };
}

/** Calls with the same `read` share what has been parsed and searched. */
function targetFinder(root: string): DaemonConfig["findTarget"] {
  const sources = new WeakMap<object, AppSource>();
  return async (mark, read) => {
    const { AppSource, findTarget } = await import("@clicksmith/markup/target");
    const source = sources.get(read) ?? new AppSource(root, (file) => read(file)?.join("\n"));
    sources.set(read, source);
    return findTarget(source, mark);
  };
}

function besideUs(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}
