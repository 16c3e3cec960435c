import { randomBytes } from "node:crypto";
import fs from "node:fs/promises";
import path from "node:path";
import { fillPlaceholders } from "../command/placeholders.js";
import type { DriverContext } from "../driver.js";

/** The entry's arguments and environment, with what it adds where nothing else would stop a shell command. */
export async function launchOptions({
  provider,
  sandbox,
  stateDir,
  cwd,
}: DriverContext): Promise<Parameters<DriverContext["launch"]>[0]> {
  const { args = [], files = {} } = (sandbox && !sandbox.confined && provider.acp?.unconfined) || {};
  for (const [name, content] of Object.entries(files)) {
    await fs.mkdir(stateDir, { recursive: true, mode: 0o700 });
    await fs.writeFile(path.join(stateDir, name), content);
  }
  const values = { cwd, stateDir };
  const withSecret = { ...values, secret: randomBytes(24).toString("base64url") };
  const env = Object.entries(provider.env ?? {}).map(([name, value]) => [
    name,
    fillPlaceholders(value, withSecret),
  ]);
  return {
    args: [...provider.args, ...args].map((arg) => fillPlaceholders(arg, values)),
    env: Object.fromEntries(env),
  };
}
