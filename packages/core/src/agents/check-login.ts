import { ClickSmithError, messageOf } from "@clicksmith/protocol";
import type { DaemonConfig } from "../config/daemon-config.js";
import { type Provider, Providers } from "../config/providers.js";
import { within } from "../util/async.js";
import { createLogger } from "../util/log.js";
import { loadDriver } from "./drivers/registry.js";
import { startAlone } from "./program/start-alone.js";

const ANSWER_MS = 30_000;

export interface LoginCheck {
  /** `ok`: it starts and has a credential, which only a model call could prove good. `unknown`: a plain command. */
  state: "ok" | "not-installed" | "logged-out" | "failed" | "unknown";
  /** The cause and the fix. */
  detail?: string;
  /** Which login it uses, where the provider tells. */
  login?: string | undefined;
}

/** Starts a provider as far as its first prompt, and ends it. It makes no model call and never rejects. */
export async function checkLogin(entry: Provider, config: DaemonConfig): Promise<LoginCheck> {
  // Every command that asks anything of a project loads this file, and few of them start a program.
  const { Launcher } = await import("../process/launcher.js");
  const launcher = new Launcher(config, createLogger("silent"));
  try {
    const provider = new Providers([entry], undefined, config).pick(entry.id);
    if ((await loadDriver(provider.driver)).isOneShot) return { state: "unknown" };
    const { login } = await within(ANSWER_MS, startAlone(provider, config, launcher), () => {
      throw new Error(
        `${provider.label} gave no answer in ${ANSWER_MS / 1000} s. Run it by hand to see what it waits for.`,
      );
    });
    return { state: "ok", login };
  } catch (error) {
    const code = error instanceof ClickSmithError ? error.code : undefined;
    const detail = messageOf(error);
    if (code === "AGENT_NOT_INSTALLED") return { state: "not-installed", detail };
    return { state: code === "AGENT_NOT_LOGGED_IN" ? "logged-out" : "failed", detail };
  } finally {
    await launcher.close();
  }
}
