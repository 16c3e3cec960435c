import path from "node:path";
import { ClickSmithError } from "@clicksmith/protocol";
import { withPreload } from "../node/role.js";
import { AppChooser, type ChooserOptions } from "./app-chooser.js";
import { type DevProcess, startProcess } from "./dev-process.js";
import { type CommandSources, findCommand, foldersUpTo } from "./find-command.js";
import { startHost } from "./host.js";
import { findMovable, type Movable } from "./move-port.js";

export interface DevOptions extends CommandSources, ChooserOptions {
  /** Where the dev server's own output goes. */
  stdout: 1 | 2;
  cacheDir: string;
}

export interface Dev extends DevProcess {
  /** Settles when the app listens and the daemon knows of it. */
  appUrl: Promise<string>;
}

interface Start {
  argv: string[];
  cwd: string;
  env: Record<string, string>;
}

/** Starts the project's dev server with the picker in its pages. It does not wait for the daemon. */
export async function startDev(options: DevOptions): Promise<Dev> {
  const { repoRoot, cacheDir, url, stdout } = options;
  const { argv, cwd, direct } = await findCommand(options);
  const env = environmentFor(cwd, repoRoot);
  const chooser = new AppChooser(options);
  const ending = new AbortController();
  try {
    const movable = findMovable(direct, cwd, env.PATH ?? "", url);
    const start = movable
      ? await behindProxy(movable, { argv, cwd, env }, options, chooser, ending.signal)
      : { argv, cwd, env };
    if (!movable) {
      const hostUrl = await startHost((app) => chooser.admit(app), ending.signal);
      env.NODE_OPTIONS = withPreload(env.NODE_OPTIONS, { kind: "dev", repoRoot, cacheDir, hostUrl });
    }
    const child = await startProcess(start.argv, { ...start, stdout });
    return {
      appUrl: chooser.appUrl,
      exited: child.exited,
      stop: () => child.stop().finally(() => ending.abort()),
    };
  } catch (error) {
    ending.abort();
    throw error;
  }
}

function environmentFor(cwd: string, repoRoot: string): Record<string, string> {
  const { CLICKSMITH_TOKEN: _, ...inherited } = process.env as Record<string, string>;
  const bins = foldersUpTo(cwd, repoRoot).map((folder) => path.join(folder, "node_modules", ".bin"));
  // A tab that the dev server opened would not be paired.
  return { ...inherited, BROWSER: "none", PATH: [...bins, process.env.PATH].join(path.delimiter) };
}

async function behindProxy(
  { port, argvFor }: Movable,
  { cwd, env }: Start,
  { repoRoot, url }: DevOptions,
  chooser: AppChooser,
  signal: AbortSignal,
): Promise<Start> {
  if (url?.protocol === "https:" && url.port === String(port)) {
    throw new ClickSmithError(
      "BAD_REQUEST",
      `${url.origin} is HTTPS, and its server does not run on Node, so its key is out of reach. Have it serve HTTP and pass --url http://${url.host}, or start it yourself and use ClickSmith's browser extension.`,
    );
  }
  const [{ default: getPort }, { startProxy }] = await Promise.all([
    import("get-port"),
    import("./proxy.js"),
  ]);
  const at = (moved: string): Start => ({ argv: argvFor(moved), cwd, env: { ...env, PORT: moved } });
  const {
    argv: [command = "", ...args],
    ...second
  } = at("$CLICKSMITH_PREVIEW_PORT");
  const app = {
    pid: process.pid,
    port,
    url: `http://localhost:${port}/`,
    hotPreviews: false,
    configFiles: [],
    launch: { ...second, command, args, tls: false },
  };
  const moved = await getPort();
  await startProxy(app, moved, { repoRoot, appRoot: cwd, admit: (each) => chooser.admit(each) }, signal);
  return at(String(moved));
}
