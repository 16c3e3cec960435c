import fs from "node:fs/promises";
import path from "node:path";
import { ClickSmithError, messageOf } from "@clicksmith/protocol";
import type { DaemonConfig } from "../../config/daemon-config.js";
import { type Provider, Providers } from "../../config/providers.js";
import { createLogger } from "../../log.js";

import { within } from "../promises.js";
import { loadDriver } from "./registry.js";

const ANSWER_MS = 30_000;

export interface LoginCheck {
  /** `ok`: it starts and has a credential, which only a model call could prove good. `unknown`: a plain command. */
  state: "ok" | "not-installed" | "logged-out" | "failed" | "unknown";
  /** The cause and the fix. */
  detail?: string;
}

/** Starts a provider as far as its first prompt, and ends it. It makes no model call and never rejects. */
export async function checkLogin(entry: Provider, config: DaemonConfig): Promise<LoginCheck> {
  // Every command that asks anything of a project loads this file, and few of them start a program.
  const { ProcessLauncher } = await import("../../process/launcher.js");
  const launcher = new ProcessLauncher(config, createLogger("silent"));
  try {
    const provider = new Providers([entry], undefined, config).pick(entry.id);
    if (provider.driver === "command") return { state: "unknown" };
    // An empty folder, so that none of a project's hooks run.
    const cwd = path.join(config.userStateDir, "login-check");
    await fs.mkdir(cwd, { recursive: true, mode: 0o700 });
    const starting = (await loadDriver(provider.driver)).start({
      provider,
      cwd,
      stateDir: cwd,
      mcpServers: {},
      ownMcpServers: [],
      launch: (options) =>
        launcher.launch({
          ...options,
          command: provider.command,
          cwd,
          env: { ...provider.env, ...options.env },
        }),
      emit: () => {},
      ask: async () => ({ behavior: "deny" }),
    });
    await within(ANSWER_MS, starting, () => {
      throw new Error(
        `${provider.label} gave no answer in ${ANSWER_MS / 1000} s. Run it by hand to see what it waits for.`,
      );
    });
    return { state: "ok" };
  } catch (error) {
    const code = error instanceof ClickSmithError ? error.code : undefined;
    const detail = messageOf(error);
    if (code === "AGENT_NOT_INSTALLED") return { state: "not-installed", detail };
    return { state: code === "AGENT_NOT_LOGGED_IN" ? "logged-out" : "failed", detail };
  } finally {
    await launcher.close();
  }
}
