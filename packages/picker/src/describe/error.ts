// An error's words go to a model, so they must hold no body, header, query, credential or field's value.
import type { HeardError, PickerConfig, RecentError } from "@clicksmith/protocol";
import { inSource } from "../locate/error-source.js";
import { HIDDEN, keysOf, SECRET_NAME, SECRET_TEXT } from "./summarize-props.js";

const MAX_CHARS = 1000;
/** Shorter values are inside too many messages by chance. */
const MIN_TYPED = 4;

const JSON_TEXT = /\[?\{\s*\\?"[^]*/;
const HTML_PAGE = /<(?:!doctype html|html)[\s>][^]*/i;
const QUERY = /([\w/])(?:\?[\w%[\].-]+(?:=|&|$)|#[\w%-]+=)[^\s"'<>)]*/g;
const PASSWORD_IN_URL = /(?<=:\/\/)[^\s/]*@/g;
const HEADER = /\b((?:set-)?cookie|authorization)(["']?\s*[:=]\s*)[^\n]+/gi;
const SCHEME = /\b(Bearer|Basic) [\w.~+/=-]{6,}/g;
const NAMED_VALUE = /([\w-]+)(["']?\s*[:=]\s*)(?=("[^"]*"|'[^']*'|[^\s,;&)]+))/g;
const WORD = /[^\s"'`(),;<>/]+/g;
/** A package with its version, or a scoped one, is no address of mail. */
const PACKAGE = /^@?[\w.-]+@\d+\.\d/;

/** An error in words that are fit to send. `typed` is what the page's fields held. */
export async function describeError(
  heard: HeardError,
  stack: string,
  typed: string[],
  config: PickerConfig,
): Promise<RecentError> {
  return { kind: heard.kind, message: hideSecrets(textOf(heard), typed), ...(await inSource(stack, config)) };
}

function textOf(heard: HeardError): string {
  if (heard.kind === "request") {
    const url = URL.canParse(heard.url, document.baseURI) ? new URL(heard.url, document.baseURI) : undefined;
    const address = url?.protocol.startsWith("http")
      ? (url.origin === location.origin ? "" : url.origin) + url.pathname
      : "an address that is not HTTP";
    return `${heard.method} ${address} ${heard.status ? `was answered with status ${heard.status}` : "got no answer"}`;
  }
  const rest = heard.values.map(summarize);
  // The console's own formatting. `%c` takes a style.
  const first = (rest.shift() ?? "").replace(/%[sdifoOc]/g, (code) => {
    if (typeof heard.values[0] !== "string" || rest.length === 0) return code;
    const value = rest.shift() ?? "";
    return code === "%c" ? "" : value;
  });
  return [first, ...rest].join(" ").trim();
}

export function hideSecrets(text: string, typed: string[]): string {
  const untyped = typed
    .filter((value) => value.length >= MIN_TYPED)
    .reduce((done, value) => done.replaceAll(value, HIDDEN).replaceAll(encodeURI(value), HIDDEN), text);
  const plain = untyped
    .slice(0, 4 * MAX_CHARS)
    .replace(JSON_TEXT, "(JSON)")
    .replace(HTML_PAGE, "(HTML)")
    .replace(QUERY, "$1")
    .replace(PASSWORD_IN_URL, "")
    .replace(HEADER, `$1$2${HIDDEN}`)
    .replace(SCHEME, `$1 ${HIDDEN}`);
  const safe = hideNamed(plain).replace(WORD, (word) =>
    SECRET_TEXT.test(word) && !PACKAGE.test(word) ? HIDDEN : word,
  );
  return safe.length > MAX_CHARS ? `${safe.slice(0, MAX_CHARS - 1)}…` : safe;
}

/** Hides the value in `token=…` or `password: "…"`. The name of an error, such as `AuthError:`, is none of these. */
function hideNamed(text: string): string {
  let [done, end] = ["", 0];
  for (const { 0: lead, 1: name = "", 3: value = "", index } of text.matchAll(NAMED_VALUE)) {
    if (index < end || value.startsWith("(") || !SECRET_NAME.test(name) || /(?:Error|Exception)$/.test(name))
      continue;
    done += text.slice(end, index) + lead + HIDDEN;
    end = index + lead.length + value.length;
  }
  return done + text.slice(end);
}

/** An object may be a body, so it shows its keys and never its values. */
function summarize(value: unknown): string {
  if (value instanceof Error) return String(value);
  if (Array.isArray(value)) return `array of ${value.length}`;
  if (typeof value === "function") return "function";
  return typeof value === "object" && value ? keysOf(value) : String(value);
}
