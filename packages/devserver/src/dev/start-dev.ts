import path from "node:path";
import type { Register } from "../link/register.js";
import { withPreload } from "../node/role.js";
import { AppChooser, type ChooserOptions } from "./app-chooser.js";
import type { CertificateOptions } from "./certificate.js";
import { type DevProcess, startProcess } from "./dev-process.js";
import { type CommandSources, findCommand, foldersUpTo } from "./find-command.js";
import { findMovable } from "./move-port.js";
import { startRegistrationServer } from "./registration-server.js";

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
  const { repoRoot, cacheDir, url, stdout } = options;
  const { argv, cwd, direct } = await findCommand(options);
  const env = environmentFor(cwd, repoRoot);
  const chooser = new AppChooser(options);
  const ending = new AbortController();
  const { signal } = ending;
  const register: Register = (app) => chooser.register(app);
  try {
    const start = { argv, cwd, env };
    const movable = findMovable(direct, cwd, env.PATH ?? "", url);
    const proxy =
      movable &&
      (await (await import("./proxy.js")).startProxy(movable, start, { ...options, register, signal }));
    if (!proxy) {
      const registrationUrl = await startRegistrationServer(register, signal);
      env.NODE_OPTIONS = withPreload(env.NODE_OPTIONS, { kind: "dev", repoRoot, cacheDir, registrationUrl });
    }
    const appUrl = proxy ? proxy.ready.then(() => chooser.appUrl) : chooser.appUrl;
    // It also rejects when the dev server ends first, and by then nobody waits for it.
    appUrl.catch(() => {});
    const started = proxy?.start ?? start;
    const child = await startProcess(started.argv, { ...started, stdout });
    return {
      appUrl,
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
