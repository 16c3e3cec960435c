import type { InlineConfig } from "vite";
import { PRELOAD } from "../files.js";

/** Why a process has the preload. */
export type Role =
  /** The user's own dev script, under `clicksmith dev`. */
  | { kind: "dev"; repoRoot: string; cacheDir: string; registrationUrl: string }
  /** A second server, in a sandbox. Its app is the process's HTTP server of this index. */
  | { kind: "preview"; serverIndex: number };

export type DevRole = Extract<Role, { kind: "dev" }>;

/** The key under which the preload leaves its `Injector` on `globalThis`. */
export const INJECT = Symbol.for("clicksmith.inject");
export type Injector = (config: InlineConfig) => Promise<InlineConfig>;

const OUR_OPTION = /\s*--import[= ]\S+\/preload\.js\?role=\S+/g;

/** The role travels in `NODE_OPTIONS` itself, because turbo drops the variables that it does not know. */
export function withPreload(nodeOptions: string | undefined, role: Role): string {
  const query = Buffer.from(JSON.stringify(role)).toString("base64url");
  return `${nodeOptions?.replace(OUR_OPTION, "") ?? ""} --import=${PRELOAD.href}?role=${query}`.trim();
}

export function readRole(preloadUrl: string): Role {
  const query = new URL(preloadUrl).searchParams.get("role") ?? "";
  return JSON.parse(Buffer.from(query, "base64url").toString()) as Role;
}
