import type { Project } from "@clicksmith/discovery";
import type { ProviderEntry, Target, TargetQuery } from "@clicksmith/protocol";
import type { LogLevel } from "../util/log.js";

export interface DaemonConfig extends Project {
  host: string;
  port: number;
  /** The owner's credential. */
  token: string;
  version: string;
  logLevel: LogLevel;
  /** How long an unsubmitted session lasts. It wins over `sessionTtlHours`. */
  ttlMs?: number;
  /** The environment that agents, hooks, checks and preview servers start from. */
  env: NodeJS.ProcessEnv;
  /** False leaves bubblewrap unused, as on a machine that has none. */
  bubblewrap: boolean;
  /** How long an idle agent keeps its process. */
  agentIdleMs: number;
  /** How long a run that nobody touches keeps its sandbox. */
  sandboxTtlMs: number;
  /** Laid over the built-in providers, under the project's config. */
  providers: ProviderEntry[];
  /** Providers that are used only when named. */
  neverDefault: string[];
  /** The script that serves MCP over stdio, for `process.execPath`. */
  mcpScript: string;
  /** Where ClickSmith itself lies. Every confined process may read these. */
  installedFolders: string[];
  /** Chooses among a mark's places. `read` gives a file's lines as the page was built from them. */
  findTarget?: (
    mark: TargetQuery,
    read: (file: string) => string[] | undefined,
  ) => Promise<Target | undefined>;
  /** The panel's built files. */
  panelDir: string;
  /** Holds `probe.js` and `axe.js`, which run in the headless browser's pages. */
  probeDir: string;
}
