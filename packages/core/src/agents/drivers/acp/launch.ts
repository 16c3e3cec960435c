import { randomBytes } from "node:crypto";
import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { fillPlaceholders } from "../command/placeholders.js";
import type { DriverContext } from "../driver.js";
import { JsonProcess } from "../shared/json-process.js";

const HOST = "127.0.0.1";

const LOG_NAME = "program.log";

export interface LaunchedAgent {
  program: JsonProcess;
  /** The file that `{logFile}` stands for, if the entry asks for one. */
  logFile: string | undefined;
  warmUp: () => void;
}

/** Starts the entry's program. Where nothing confines it, the entry's `unconfined` flags make shell commands ask. */
export async function launchAgent(context: DriverContext): Promise<LaunchedAgent> {
  const { provider, sandbox, stateDir, cwd } = context;
  const { args: more = [], files = {} } = (sandbox?.confinement === "none" && provider.acp?.unconfined) || {};
  const wantsLog = Object.values(provider.env ?? {}).some((value) => value.includes("{logFile}"));
  const logFile = wantsLog ? path.join(stateDir, LOG_NAME) : undefined;
  for (const [name, content] of Object.entries({ ...files, ...(wantsLog && { [LOG_NAME]: "" }) })) {
    await fs.mkdir(stateDir, { recursive: true, mode: 0o700 });
    await fs.writeFile(path.join(stateDir, name), content);
  }

  const args = [...provider.args, ...more];
  const wantsPort = args.some((arg) => arg.includes("{port}"));
  const port = wantsPort ? await (await import("get-port")).default({ host: HOST }) : undefined;
  const values = { cwd, stateDir, ...(port && { port: String(port) }), ...(logFile && { logFile }) };
  // Anyone on the machine can read the arguments, so only the environment may hold this.
  const secret = randomBytes(24).toString("base64url");
  const env = Object.entries(provider.env ?? {}).map(([name, value]) => [
    name,
    fillPlaceholders(value, { ...values, secret }),
  ]);
  const program = await JsonProcess.start(context, {
    args: args.map((arg) => fillPlaceholders(arg, values)),
    env: Object.fromEntries(env),
    writable: logFile ? [logFile] : [],
  });

  const warmUp = (): void => {
    const request = provider.acp?.warmUp;
    if (!request || !port) return;
    const options = { host: HOST, port, path: request.path, auth: `${request.user}:${secret}`, agent: false };
    // If it fails, the first prompt does the same work.
    http.get(options, (response) => response.resume()).on("error", () => {});
  };
  return { program, logFile, warmUp };
}
