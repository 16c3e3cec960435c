import { fileURLToPath } from "node:url";
import type { InlineConfig } from "vite";
import { PRELOAD } from "../files.js";

/** Why a process has the preload. */
export type PreloadRole =
  /** The user's own dev script, under `clicksmith dev`. */
  | { kind: "dev"; repoRoot: string; cacheDir: string; registrationUrl: string }
  /** A second server, in a sandbox. Its app is the process's HTTP server of this index. A companion is the Vite of a backend. */
  | { kind: "preview"; serverIndex: number; appPort: number; isCompanion?: boolean };

export type PreviewRole = Extract<PreloadRole, { kind: "preview" }>;
export type DevRole = Extract<PreloadRole, { kind: "dev" }>;

/** The key under which the preload leaves its `Injector` on `globalThis`. */
export const INJECT = Symbol.for("clicksmith.inject");
/** The key of the function that a module calls when it could not be patched. */
export const NOT_HOOKED = Symbol.for("clicksmith.notHooked");
/** The key of the function that webpack and Rspack call with each new compiler. */
export const ON_COMPILER = Symbol.for("clicksmith.onCompiler");
export type Injector = (config: InlineConfig) => Promise<InlineConfig>;

const NODE_OPTION = /\s*--import[= ]\S+\/preload\.js\?role=\S+/g;

/**
 * The variables that load the preload, added to those of `env`.
 * The role travels in `NODE_OPTIONS` itself, because turbo drops the variables that it does not know.
 */
export function preloadVariables(
  env: NodeJS.ProcessEnv,
  role: PreloadRole,
): { NODE_OPTIONS: string; BUN_OPTIONS: string } {
  const query = Buffer.from(JSON.stringify(role)).toString("base64url");
  // One word: Bun puts these before its own arguments, and would take a second word for its subcommand.
  const bunOption = `--preload=${fileURLToPath(PRELOAD)}`.replace(/.*\s.*/, '"$&"');
  return {
    NODE_OPTIONS:
      `${env.NODE_OPTIONS?.replace(NODE_OPTION, "") ?? ""} --import=${PRELOAD.href}?role=${query}`.trim(),
    BUN_OPTIONS: `${env.BUN_OPTIONS?.replace(bunOption, "") ?? ""} ${bunOption}`.trim(),
  };
}

/** Bun takes no query in a preload's path, so there the role is read from `NODE_OPTIONS`. */
export function readRole(preloadUrl: string): PreloadRole | undefined {
  const query = /\/preload\.js\?role=([\w-]+)/.exec(`${preloadUrl} ${process.env.NODE_OPTIONS}`)?.[1];
  return query ? (JSON.parse(Buffer.from(query, "base64url").toString()) as PreloadRole) : undefined;
}
