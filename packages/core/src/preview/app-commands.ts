import { once } from "node:events";
import net from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { type AppServer, ClickSmithError } from "@clicksmith/protocol";
import type { Launcher } from "../process/launcher.js";
import { launchWithTail, OUTPUT_CHARS, type TailedProcess } from "../process/run-to-end.js";
import { inSandbox, isVirtualPath } from "../sandbox/provision/yarn-pnp.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { untilAborted, within } from "../util/async.js";
import { TextTail, tailOf } from "../util/text.js";

const START_MS = 120_000;
const INSTALL_MINUTES = 10;
const QUOTED_CHARS = 4000;

export interface StartedServer extends TailedProcess {
  url: string;
  /** Makes `output` start here, so that it is about the files that come next. */
  forgetOutput(): void;
  /** Has the app's first page compiled. */
  requestPage(): Promise<void>;
}

/** Runs the app's own commands in a sandbox, as they were run in the main tree. */
export class AppCommands {
  readonly #app: AppServer;
  readonly #repoRoot: string;
  readonly #launcher: Launcher;
  readonly #sandbox: Sandbox;
  readonly #signal: AbortSignal;

  constructor(app: AppServer, repoRoot: string, launcher: Launcher, sandbox: Sandbox, signal: AbortSignal) {
    this.#app = app;
    this.#repoRoot = repoRoot;
    this.#launcher = launcher;
    this.#sandbox = sandbox;
    this.#signal = signal;
  }

  /** Resolves once the copy of the app's server accepts connections. */
  async startServer(): Promise<StartedServer> {
    const { command, args, tls } = this.#app.launch;
    const port = await (await import("get-port")).default();
    let recent = new TextTail(OUTPUT_CHARS);
    const server = await this.#launch([command, ...args], port, (chunk) => recent.add(chunk));
    let hasExited = false;
    void server.exited.then(() => (hasExited = true));

    const deadline = Date.now() + START_MS;
    while (!(await accepts(port))) {
      if (hasExited || Date.now() > deadline) {
        await server.end();
        throw failure(
          `The preview's dev server ${hasExited ? "ended as it started" : "did not listen"}`,
          server,
        );
      }
      await sleep(50);
    }
    const url = `${tls ? "https" : "http"}://localhost:${port}`;
    return {
      ...server,
      url,
      output: () => stripVTControlCharacters(recent.toString()),
      forgetOutput: () => void (recent = new TextTail(OUTPUT_CHARS)),
      requestPage: async () => (await import("./request-page.js")).requestPage(url, this.#app.url, deadline),
    };
  }

  async install(signal: AbortSignal): Promise<void> {
    const { install } = this.#app;
    if (!install) return;
    const installer = await this.#launch(install);
    const waiting = within(INSTALL_MINUTES * 60_000, untilAborted(installer.exited, signal), () => undefined);
    const exit = await waiting.finally(() => installer.end());
    const what = exit ? "failed in the sandbox" : `did not end within ${INSTALL_MINUTES} minutes`;
    if (exit?.exitCode !== 0) throw failure(`\`${install.join(" ")}\` ${what}`, installer);
  }

  async #launch(
    [command = "", ...args]: string[],
    port = 0,
    onOutput?: (chunk: string) => void,
  ): Promise<TailedProcess> {
    const { launch } = this.#app;
    const [root, there] = [this.#repoRoot, this.#sandbox.info.path];
    const move = (text: string): string =>
      `${text}\0`
        .split(root)
        .reduce((done, part) => done + (/^[\0/\\:;]/.test(part) ? there : root) + part)
        .slice(0, -1)
        .replaceAll("$CLICKSMITH_PREVIEW_PORT", String(port));
    const { NODE_OPTIONS, PATH = "", ...env } = launch.env;

    const child = await launchWithTail(
      this.#launcher,
      {
        command,
        args: args.map((arg) => (isVirtualPath(root, arg) ? inSandbox(root, there, arg) : move(arg))),
        cwd: move(launch.cwd),
        env: {
          ...Object.fromEntries(Object.entries(env).map(([name, value]) => [name, move(value)])),
          // Tools that git ignores, such as a virtual environment's, are only in the main tree.
          PATH: move(PATH) + path.delimiter + PATH,
          // Yarn's Plug'n'Play names its loaders there. Our preload stays where it is.
          NODE_OPTIONS: port === 0 ? undefined : NODE_OPTIONS?.replace(/\S*\/\.pnp\.\S+/g, move),
          CLICKSMITH_PREVIEW_PORT: String(port),
          CLICKSMITH_PREVIEW_ROOT: there,
        },
        // Vite exits when its input ends.
        stdin: port === 0 ? undefined : "pipe",
        policy: this.#sandbox.policy,
        readable: [...(launch.readable ?? []), ...(launch.needs ?? [])],
        signal: this.#signal,
      },
      onOutput,
    );
    return { ...child, output: () => tailOf(child.output(), QUOTED_CHARS).trim() };
  }
}

export async function accepts(port: number): Promise<boolean> {
  const socket = net.connect(port, "localhost");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

function failure(what: string, { output }: TailedProcess): ClickSmithError {
  return new ClickSmithError(
    "PREVIEW_FAILED",
    `${what}. Send the agent its output, or judge by the diff.\n${output()}`,
  );
}
