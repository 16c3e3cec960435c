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

/** For providers that pass on only their server's error text. A login comes last, since other errors name keys too. */
const WORDINGS: [ProblemKind, RegExp][] = [
  ["limit", /\b429\b|rate.?limit|too many requests|quota|usage limit|resource.exhausted/i],
  [
    "unreachable",
    /ECONN|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|fetch failed|(cannot|unable to) connect|connection (error|refused)|proxy authentication/i,
  ],
  ["server", /overloaded|internal server error|unavailable|bad gateway/i],
  ["login", /\b401\b|unauthori[sz]ed|not logged in|authentication[ _](error|failed|required)/i],
  [
    "login",
    /\b(invalid|incorrect|missing|expired|no)\b.{0,12}api[ _-]?key|api[ _-]?key.{0,12}(invalid|not valid|expired|missing)/i,
  ],
];

export function kindOf({ kind, status, message }: Problem): ProblemKind | undefined {
  if (kind) return kind;
  if (status === 401) return "login";
  if (status === 429) return "limit";
  if (status && status >= 500) return "server";
  return WORDINGS.find(([, wording]) => wording.test(message))?.[0];
}

/** What went wrong, around the provider's own words. */
export function causeOf({ label }: Provider, problem: Problem): string {
  const words = problem.message.trim().replace(/\.$/, "").slice(0, 2000);
  switch (kindOf(problem)) {
    case "login":
      return `${label}'s login or key was refused (${words}).`;
    case "limit":
      return `${label} has hit a rate limit (${words}).`;
    case "server":
      return `${label}'s model server failed (${words}).`;
    case "unreachable":
      return `${label} cannot reach its model server (${words}).`;
    default:
      return `${label} failed: ${words}.`;
  }
}

/** The cause and the way out. */
export function explain(provider: Provider, problem: Problem): string {
  const advice = {
    login: loginAdvice(provider),
    limit: "Wait and send again, or use another model or provider.",
    server: "Send again in a moment, or use another provider.",
    unreachable: "Check your network, proxy and base URL, then send again.",
    unknown: "Check its login and model, then send again.",
  };
  return `${causeOf(provider, problem)} ${advice[kindOf(problem) ?? "unknown"]}`;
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
