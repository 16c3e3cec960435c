import { once } from "node:events";
import net from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { type AppServer, ClickSmithError } from "@clicksmith/protocol";
import type { Context } from "../context.js";
import type { Launched } from "../process/types.js";
import type { Sandbox } from "../sandbox/types.js";

const START_MS = 120_000;
const OUTPUT_KEPT = 4000;

/** A program of the app's, started in a sandbox as it was in the main tree. */
export interface SandboxProcess extends Pick<Launched, "exited" | "end"> {
  /** The end of what it has printed. */
  output: () => string;
}

export interface Place {
  context: Context;
  app: AppServer;
  sandbox: Sandbox;
  signal: AbortSignal;
}

/** Resolves once the copy of the app's server accepts connections. */
export async function startServer(place: Place): Promise<SandboxProcess & { url: string }> {
  const { command, args, tls } = place.app.launch;
  const port = await (await import("get-port")).default();
  const server = await launchInSandbox(place, [command, ...args], port);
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
  return { ...server, url: `${tls ? "https" : "http"}://localhost:${port}` };
}

export async function installDependencies(place: Place): Promise<void> {
  const { install } = place.app;
  if (!install) return;
  const installer = await launchInSandbox(place, install);
  if ((await installer.exited).exitCode !== 0)
    throw failure(`\`${install.join(" ")}\` failed in the sandbox`, installer);
}

async function launchInSandbox(
  { context, app, sandbox, signal }: Place,
  argv: string[],
  port = 0,
): Promise<SandboxProcess> {
  signal.throwIfAborted();
  const { root } = context.config;
  const there = sandbox.info.path;
  const move = (text: string): string =>
    `${text}\0`
      .split(root)
      .reduce((done, part) => done + (/^[\0/\\:;]/.test(part) ? there : root) + part)
      .slice(0, -1)
      .replaceAll("$CLICKSMITH_PREVIEW_PORT", String(port));
  const { NODE_OPTIONS, PATH = "", ...env } = app.launch.env;
  const [command = "", ...args] = argv;

  const launched = await context.launcher.launch({
    command,
    args: args.map(move),
    cwd: move(app.launch.cwd),
    env: {
      ...Object.fromEntries(Object.entries(env).map(([name, value]) => [name, move(value)])),
      // Tools that git ignores, such as a virtual environment's, are only in the main tree.
      PATH: move(PATH) + path.delimiter + PATH,
      NODE_OPTIONS: port === 0 ? undefined : NODE_OPTIONS,
      CLICKSMITH_PREVIEW_PORT: String(port),
      CLICKSMITH_PREVIEW_ROOT: there,
    },
    // Vite takes the end of its input as the sign to exit.
    stdin: port === 0 ? undefined : "pipe",
    jail: sandbox.jail,
    readable: [...(app.launch.readable ?? []), ...(app.launch.needs ?? [])],
  });
  const end = (): void => void launched.end();
  if (signal.aborted) end();
  signal.addEventListener("abort", end);
  void launched.exited.then(() => signal.removeEventListener("abort", end));

  let output = "";
  for (const stream of [launched.stdout, launched.stderr]) {
    stream.setEncoding("utf8").on("data", (chunk: string) => (output = (output + chunk).slice(-OUTPUT_KEPT)));
  }
  return {
    exited: launched.exited,
    end: () => launched.end(),
    output: () => stripVTControlCharacters(output).trim(),
  };
}

async function accepts(port: number): Promise<boolean> {
  const socket = net.connect(port, "localhost");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

function failure(what: string, { output }: SandboxProcess): ClickSmithError {
  return new ClickSmithError(
    "PREVIEW_FAILED",
    `${what}. Send the agent its output, or judge by the diff.\n${output()}`,
  );
}
