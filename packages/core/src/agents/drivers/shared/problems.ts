import { ClickSmithError } from "@clicksmith/protocol";
import type { Provider } from "../../../config/providers.js";

/** A failed request to the model, as a provider reports it. */
export interface Problem {
  message: string;
  /** The HTTP status, where the provider tells it. */
  status?: number | null | undefined;
  kind?: ProblemKind | undefined;
}

export type ProblemKind = "login" | "limit" | "server" | "unreachable";

/** For providers that pass on only the error text of their model's server. */
const WORDINGS: [ProblemKind, RegExp][] = [
  ["login", /\b401\b|unauthori[sz]ed|authentication|not logged in|api[ _-]?key/i],
  ["limit", /\b429\b|rate.?limit|too many requests|quota|usage limit|resource.exhausted/i],
  [
    "unreachable",
    /ECONN|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|fetch failed|(cannot|unable to) connect|connection (error|refused)/i,
  ],
  ["server", /overloaded|internal server error|service unavailable|bad gateway/i],
];

export function kindOf({ kind, status, message }: Problem): ProblemKind | undefined {
  if (kind) return kind;
  if (status === 401) return "login";
  if (status === 429) return "limit";
  if (status && status >= 500) return "server";
  return WORDINGS.find(([, wording]) => wording.test(message))?.[0];
}

/** The cause and the way out, around the provider's own words. */
export function explain(provider: Provider, problem: Problem): string {
  const { label } = provider;
  const words = problem.message.trim().replace(/\.$/, "").slice(0, 2000);
  switch (kindOf(problem)) {
    case "login":
      return `${label}'s login or key was refused (${words}). ${loginAdvice(provider)}`;
    case "limit":
      return `${label} has hit a rate limit (${words}). Wait and send again, or use another model or provider.`;
    case "server":
      return `${label}'s model server failed (${words}). Send again in a moment, or use another provider.`;
    case "unreachable":
      return `${label} cannot reach its model server (${words}). Check your network, proxy and base URL, then send again.`;
    default:
      return `${label} failed: ${words}. Check its login and model, then send again.`;
  }
}

export function notLoggedIn(provider: Provider, words?: string): ClickSmithError {
  const detail = words ? ` (${words.replace(/\.$/, "")})` : "";
  return new ClickSmithError(
    "AGENT_NOT_LOGGED_IN",
    `${provider.label} is not logged in${detail}. ${loginAdvice(provider)}`,
  );
}

export function lostConversation({ label }: Provider): ClickSmithError {
  return new ClickSmithError(
    "HANDLE_NOT_FOUND",
    `${label} no longer has this conversation. Start a new one.`,
  );
}

function loginAdvice({ login }: Provider): string {
  return `${login ? `Log in with \`${login}\`` : "Log it in"}, or give it a valid API key.`;
}
