import { REPOSITORY_VARIABLES } from "@clicksmith/protocol";
import type { Environment } from "../util/paths.js";
import type { LaunchOptions } from "./types.js";

/** The whole environment of a launched process. */
export function childEnvironment(base: Environment, { cwd, env }: LaunchOptions): Environment {
  return {
    ...base,
    ...REPOSITORY_VARIABLES,
    CLICKSMITH_TOKEN: undefined,
    // Claude Code refuses to start inside what it takes for another of its sessions.
    CLAUDECODE: undefined,
    // Some programs believe this over their real folder.
    PWD: cwd,
    ...env,
  };
}
