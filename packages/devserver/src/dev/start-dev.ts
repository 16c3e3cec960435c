import path from "node:path";
import type { Register } from "../link/register.js";
import { preloadVariables } from "../node/role.js";
import { AppChooser, type ChooserOptions } from "./app-chooser.js";
import type { CertificateOptions } from "./certificate.js";
import { type DevProcess, startProcess } from "./dev-process.js";
import { type CommandSources, findCommand, foldersUpTo } from "./find-command.js";
import { pathKeepingPreload } from "./keep-preload.js";
import { findMovable } from "./move-port.js";
import { startRegistrationServer } from "./registration-server.js";
import { watchServers } from "./watch-servers.js";

export interface DevOptions extends CommandSources, ChooserOptions, CertificateOptions {
  /** Where the dev server's own output goes. */
  stdout: 1 | 2;
  cacheDir: string;
}

export interface Dev extends DevProcess {
  /** Resolves when the app listens and the daemon knows of it. Rejects if the proxy cannot serve it. */
  appUrl: Promise<string>;
}

/** Starts the project's dev server with the picker in its pages. It does not wait for the daemon. */
export async function startDev(options: DevOptions): Promise<Dev> {
  const { repoRoot, cacheDir, url, stdout, report } = options;
  const { argv, cwd, direct } = await findCommand(options);
  const env = environmentFor(cwd, repoRoot);
  const ending = new AbortController();
  const { signal } = ending;
  const chooser = new AppChooser(options, signal);
  const register: Register = (app) => chooser.register(app);
  try {
    const movable = findMovable(direct, cwd, env.PATH ?? "", url);
    const proxy =
      movable &&
      (await (
        await import("./proxy.js")
      ).startProxy(movable, { argv, cwd, env }, { ...options, register, signal }));
    const command = proxy?.start ?? { argv, cwd, env };
    const childEnv = { ...command.env };
    if (!movable?.isAlone) {
      const registrationUrl = await startRegistrationServer(register, signal);
      const role = { kind: "dev", repoRoot, cacheDir, registrationUrl } as const;
      const option = preloadVariables({}, role).NODE_OPTIONS;
      Object.assign(childEnv, preloadVariables(env, role));
      childEnv.PATH = await pathKeepingPreload({ argv: direct, cwd, env }, option, signal);
    }
    const appUrl = proxy ? proxy.ready.then(() => chooser.appUrl) : chooser.appUrl;
    // It also rejects when the dev server ends first, and by then nobody waits for it.
    appUrl.catch(() => {});
    const child = await startProcess(command.argv, { cwd, env: childEnv, stdout });

    const found = new AbortController();
    const stopWatching = (): void => found.abort();
    Promise.race([appUrl, child.exited]).then(stopWatching, stopWatching);
    const isReached = (port: number): boolean => chooser.has(port) || port === proxy?.movedPort;
    void watchServers({ pid: child.pid, isReached, proxyPort: movable?.port, report }, found.signal);
    return {
      appUrl,
      pid: child.pid,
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
