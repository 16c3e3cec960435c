import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { DaemonClient } from "@clicksmith/client";
import type { Browser, Page } from "playwright-core";
import { CLI_BIN } from "./cli.js";
import { type FixtureApp, writeFiles } from "./fixture-app.js";

/** Keeps the tools that fixtures run from calling home. */
export const OFFLINE_ENV = {
  NEXT_TELEMETRY_DISABLED: "1",
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
  DO_NOT_TRACK: "1",
  npm_config_update_notifier: "false",
  npm_config_offline: "true",
};

/** Files by path. Null deletes one. */
export type Edits = Record<string, string | null>;

/** An agent whose prompt is the `Edits` to make. */
const WRITER = `const fs = require("fs");
for (const [file, text] of Object.entries(JSON.parse(process.argv[1]))) {
  fs.mkdirSync(require("path").dirname(file), { recursive: true });
  text === null ? fs.rmSync(file) : fs.writeFileSync(file, text);
}`;

export interface DevSession extends FixtureApp {
  /** As printed by `--json`. */
  appUrl: string;
  daemonUrl: string;
  client: DaemonClient;
  pid: number;
  /** What the command and the dev server have written to stderr. */
  output(): string;
  /** Pairs a new browser profile and lands on the app. */
  open(browser: Browser): Promise<Page>;
  /** Has `writer` make edits, in a new run or as a follow-up, and gives the run's id once they are ready. */
  change(edits: Edits, runId?: string): Promise<string>;
  /** Presses Ctrl-C, and gives the exit code. */
  stop(): Promise<number | null>;
}

/** Adds the provider `writer`, and any other settings, to an app's config. */
export function configureWriter({ root }: FixtureApp, settings: object = {}): void {
  const writer = { id: "writer", command: process.execPath, args: ["-e", WRITER, "{prompt}"] };
  writeFiles(root, { ".clicksmith/agents.config.json": JSON.stringify({ agents: [writer], ...settings }) });
}

/** Runs the built `clicksmith dev` in an app, and resolves when it is ready. */
export async function startDev(
  app: FixtureApp,
  args: string[] = [],
  env: NodeJS.ProcessEnv = {},
): Promise<DevSession> {
  const child = spawn(process.execPath, [CLI_BIN, "dev", "--json", "--no-open", "--port", "0", ...args], {
    cwd: app.root,
    env: { ...appEnvironment(), ...env },
  });
  let output = "";
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => (output += chunk));
  const exited = once(child, "exit").then(([code]) => code as number | null);
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited.then(() => ["{}"])]);
  const { appUrl, daemonUrl } = JSON.parse(line);
  if (!appUrl) throw new Error(`clicksmith dev did not start: ${line}\n${output}`);
  const client = env.CLICKSMITH_TOKEN
    ? new DaemonClient({ url: daemonUrl, authHeader: `Bearer ${env.CLICKSMITH_TOKEN}` })
    : await DaemonClient.discover({ cwd: app.root });
  await client.giveConsent();
  // The printed link works once, and for a minute, which a file's earlier tests may outlast.
  let printedUntil = Date.now() + 30_000;
  const pairingLink = async (): Promise<string> => {
    const isFresh = Date.now() < printedUntil;
    printedUntil = 0;
    return isFresh
      ? appUrl
      : (await client.createPairingCode({ appUrl: `http://localhost:${app.port}/` })).url;
  };

  return {
    ...app,
    appUrl,
    daemonUrl,
    client,
    pid: child.pid as number,
    output: () => output,
    async open(browser) {
      const page = await browser.newPage({ ignoreHTTPSErrors: true });
      await page.goto(await pairingLink(), { waitUntil: "commit" });
      await page.waitForURL((url) => url.port === String(app.port), { timeout: 300_000 });
      await page.locator("clicksmith-picker").waitFor({ state: "attached", timeout: 90_000 });
      return page;
    },
    async change(edits, runId) {
      const prompt = JSON.stringify(edits);
      const started = runId
        ? await client.followUp(runId, { prompt })
        : await client.run({ prompt, execution: { agentId: "writer" } });
      const run = await client.waitForRun(started.runId);
      if (run.status !== "plan-ready") throw new Error(`The run is ${run.status}: ${run.error}`);
      return run.runId;
    },
    async stop() {
      await client.close();
      child.kill("SIGINT");
      return exited;
    },
  };
}

/** A developer's terminal: nothing of the test runner or of the package manager that started it. */
export function appEnvironment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(
    ([name]) => !/^(?:VITEST|npm_|NODE_(?:ENV|PATH)$|TEST$|MODE$|DEV$|PROD$|SSR$|BASE_URL$)/.test(name),
  );
  return { ...Object.fromEntries(kept), ...OFFLINE_ENV };
}
