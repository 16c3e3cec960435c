import path from "node:path";
import * as z from "zod";
import { CLAUDE_HOME } from "../../../config/vendors/claude.js";
import { expandPath } from "../../../util/paths.js";
import type { DriverContext } from "../driver.js";
import { notLoggedIn } from "../shared/problems.js";
import type { ClaudeAccount } from "./messages.js";
import { readAs, readUserState } from "./user-files.js";

const KeySetting = z.object({ env: z.object({ ANTHROPIC_API_KEY: z.string() }) });
const KeyAnswers = z.object({
  customApiKeyResponses: z.object({ approved: z.array(z.string()), rejected: z.array(z.string()) }).partial(),
});

/** Claude stores an answer about a key under this many of its last characters. */
const KEY_TAIL = 20;

/** The ANTHROPIC_API_KEY that Claude would get, if the user told it not to use that one. With --print it would anyway. */
export function declinedKey({ provider, cwd, env }: DriverContext): string | undefined {
  // A key in the provider's entry is meant for Claude.
  if (provider.env?.ANTHROPIC_API_KEY) return undefined;
  const setting = [
    path.join(cwd, ".claude/settings.local.json"),
    path.join(cwd, ".claude/settings.json"),
    expandPath(`${CLAUDE_HOME}/settings.json`, env),
  ]
    .map((file) => readAs(file, KeySetting))
    .find(Boolean);
  const key = setting?.env.ANTHROPIC_API_KEY ?? env.ANTHROPIC_API_KEY;
  if (!key) return undefined;
  const { approved = [], rejected = [] } = readUserState(env, KeyAnswers)?.customApiKeyResponses ?? {};
  const tail = key.trim().slice(-KEY_TAIL);
  return rejected.includes(tail) && !approved.includes(tail) ? key : undefined;
}

/** Names the login that Claude uses, and throws if it has none. */
export function loginOf(context: DriverContext, account: ClaudeAccount): string | undefined {
  const { apiProvider, apiKeySource, tokenSource, subscriptionType, email } = account;
  if (apiProvider && apiProvider !== "firstParty") return `the provider ${apiProvider}`;
  if (apiKeySource) return `the API key from ${apiKeySource}`;
  const declined = declinedKey(context) && "you declined ANTHROPIC_API_KEY in Claude";
  if (tokenSource === "none" && apiProvider) throw notLoggedIn(context.provider, declined);
  const login = subscriptionType ?? (tokenSource && `the token from ${tokenSource}`);
  const notes = [email, declined].filter(Boolean).join("; ");
  return login && notes ? `${login} (${notes})` : login;
}
