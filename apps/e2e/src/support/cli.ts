import { fileURLToPath } from "node:url";
import { DaemonClient } from "@clicksmith/client";
import { execa, type ResultPromise } from "execa";

/** The built command. */
export const CLI_BIN = fileURLToPath(import.meta.resolve("clicksmith/dist/bin.js"));

interface CliOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  input?: string;
}

type CliProcess = ResultPromise<{ reject: false; stripFinalNewline: false }>;

/** Runs the built command in one project, with no terminal. Call `stop()` at the end. */
export class Cli {
  readonly cwd: string;
  readonly #env: CliOptions["env"];
  readonly #bin: string;
  readonly #clients: DaemonClient[] = [];

  constructor(cwd: string, { env = {}, bin = CLI_BIN }: { env?: CliOptions["env"]; bin?: string } = {}) {
    this.cwd = cwd;
    this.#env = env;
    this.#bin = bin;
  }

  /** The process, to await or to watch. A failure does not reject. */
  run(args: string[], { cwd = this.cwd, env, input = "" }: CliOptions = {}): CliProcess {
    return execa(process.execPath, [this.#bin, ...args], {
      cwd,
      env: { ...this.#env, ...env },
      input,
      reject: false,
      stripFinalNewline: false,
    });
  }

  /** The stdout of a command that must succeed. */
  async ok(...args: string[]): Promise<string> {
    const { exitCode, stdout, stderr } = await this.run(args);
    if (exitCode !== 0)
      throw new Error(`clicksmith ${args.join(" ")} exited with ${exitCode}:\n${stderr}${stdout}`);
    return stdout;
  }

  /** The `--json` result of a command that must succeed. */
  // oxlint-disable-next-line typescript/no-explicit-any
  async json<Data = any>(...args: string[]): Promise<Data> {
    return JSON.parse(await this.ok(...args, "--json")) as Data;
  }

  /** The owner's client for the project's daemon, which is started if none runs. */
  async client(): Promise<DaemonClient> {
    await this.ok("ls");
    const client = await DaemonClient.discover({ cwd: this.cwd });
    this.#clients.push(client);
    return client;
  }

  async stop(): Promise<void> {
    await Promise.all(this.#clients.splice(0).map((client) => client.close()));
    await this.ok("stop");
  }
}
