import type { Kept } from "@clicksmith/protocol";
import { type OptionSpec, UsageError } from "../command.js";

export function wholeNumber(help: string, least = 1, most = Number.MAX_SAFE_INTEGER): OptionSpec {
  const range = most === Number.MAX_SAFE_INTEGER ? `from ${least}` : `from ${least} to ${most}`;
  return {
    help,
    parse(value) {
      if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
      throw new UsageError(`Expected a whole number ${range}, and got ${JSON.stringify(value)}.`);
    },
  };
}

export function repeatable(help: string): OptionSpec {
  return { help: `${help}; repeatable`, parse: (value, previous: string[] = []) => [...previous, value] };
}

export const PORT_OPTION = {
  "--port <port>": wholeNumber("The daemon's port (default: 8722, or the next free one)", 0, 65535),
};

export const PROVIDER_OPTIONS = {
  "--agent <id>": "The provider: claude, codex, gemini, opencode, direct, or one from your config",
  "--model <id>": "The provider's model",
  "--mode <id>": "What the agent may do without asking, such as acceptEdits",
};

export interface ProviderOptions {
  agent?: string;
  model?: string;
  mode?: string;
}

export const MESSAGE_OPTIONS = {
  "--image <file>": repeatable("Attach a PNG, JPEG, GIF or WebP"),
  "-d, --detach": "Do not wait for the agent",
};

export interface MessageOptions {
  image?: string[];
  detach?: boolean;
}

export const KEPT_OPTIONS = {
  "--file <path>": repeatable("Keep only this file, named as in the diff"),
  "--hunk <id>": repeatable("Keep only this hunk, from `diff --hunks`"),
};

export interface KeptOptions {
  file?: string[];
  hunk?: string[];
}

export function toKept({ file, hunk }: KeptOptions): Kept {
  return { files: file, hunks: hunk };
}

export const COMMIT_OPTIONS = {
  "-m, --message <text>": "The commit's message",
  "--no-verify": "Skip the commit hooks",
  "--trust-hooks": "Run the hooks on this change, though nothing confines them",
  "--to-current-branch": "Go ahead though another branch is checked out now",
};

export interface CommitOptions {
  message?: string;
  verify: boolean;
  trustHooks?: boolean;
  toCurrentBranch?: boolean;
}

export function toCommitOptions({
  message,
  verify,
  trustHooks,
  toCurrentBranch,
}: CommitOptions): Omit<CommitOptions, "verify"> & { noVerify: boolean } {
  return { message, noVerify: !verify, trustHooks, toCurrentBranch };
}

export function parseUrl(value: string): URL {
  const url = URL.parse(value);
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new UsageError(`Expected a URL such as http://localhost:3000, and got ${JSON.stringify(value)}.`);
}
