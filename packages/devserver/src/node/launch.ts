import { fileURLToPath } from "node:url";
import type { AppServer } from "@clicksmith/protocol";
import { PRELOAD } from "../files.js";
import { preloadVariables } from "./role.js";

interface RecordedLaunch {
  args: string[];
  cwd: string;
  envNames: string[];
}

const VARIABLE = "CLICKSMITH_DEV_START";
let recorded: (RecordedLaunch & { env: NodeJS.ProcessEnv }) | undefined;

/**
 * Records how this program was started, before it changes its folder or loads `.env` files.
 * A forked worker, such as Next's, cannot be started alone, so it keeps its parent's record.
 */
export function recordLaunch(): NonNullable<typeof recorded> {
  if (recorded) return recorded;
  const inherited = process.send && process.env[VARIABLE];
  const start: RecordedLaunch = inherited
    ? JSON.parse(inherited)
    : {
        args: [...process.execArgv, ...process.argv.slice(1)],
        cwd: process.cwd(),
        envNames: Object.keys(process.env).filter((name) => !name.startsWith("CLICKSMITH_")),
      };
  process.env[VARIABLE] = JSON.stringify(start);
  recorded = { ...start, env: { ...process.env } };
  return recorded;
}

/** How to start a second copy of one of this process's servers. */
export function launchOf(serverIndex: number, appPort: number, tls: boolean): AppServer["launch"] {
  const { args, cwd, envNames, env } = recordLaunch();
  return {
    command: process.execPath,
    args,
    cwd,
    env: {
      ...Object.fromEntries(envNames.map((name) => [name, env[name] ?? ""])),
      ...preloadVariables(env, { kind: "preview", serverIndex, appPort }),
    },
    tls,
    readable: [fileURLToPath(new URL(".", PRELOAD))],
  };
}
