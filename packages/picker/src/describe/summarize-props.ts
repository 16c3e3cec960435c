import { withoutSecrets } from "../page/conditions.js";

const MAX_PROPS = 12;
const MAX_CHARS = 60;
const MAX_KEYS = 5;
export const HIDDEN = "(hidden)";

/** The mark has these already, or they are ClickSmith's own. */
const SKIPPED_NAME = /^(?:children|class(?:Name)?|style|ref|ref_key|(?:data|aria)-.*|_.*)$/;
export const SECRET_NAME =
  /token|secret|passw|passphrase|pwd|(?:api|access|private|public|publishable|license|client|site|app)_?key|auth(?!or)|credential|session|cookie|signature|jwt|nonce|dsn|otp|ssn|cv[cv]|iban|e-?mail|phone|value$|checked$/i;
/** An email address, a URL with a password, or a long run of letters and digits such as a key. */
export const SECRET_TEXT = /\S@\S|(?=[\w+/=-]*\d)(?=[\w+/=-]*[A-Za-z])[\w+=-]{20,}|^Bearer /;

/** Each prop in a few words. An object shows its keys and never its values. `typed` is what the page's fields hold. */
export function summarizeProps(
  props: Record<string, unknown>,
  typed: string[],
): Record<string, string> | undefined {
  const entries = Object.entries(props)
    .filter(([name, value]) => value !== undefined && !SKIPPED_NAME.test(name))
    // Libraries pass down many handlers, which say little.
    .sort(([, a], [, b]) => Number(typeof a === "function") - Number(typeof b === "function"))
    .slice(0, MAX_PROPS)
    .map(([name, value]) => [name, SECRET_NAME.test(name) ? HIDDEN : summarize(value, typed)] as const);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function summarize(value: unknown, typed: string[]): string {
  if (typeof value === "function") return "function";
  if (Array.isArray(value)) return `array of ${value.length}`;
  if (typeof value === "object" && value) return "$$typeof" in value ? "element" : keysOf(value);

  const text = String(value);
  // A short typed value is inside too many strings by chance, so it must be the whole of one.
  const isTyped = typed.some((each) => (each.length < 3 ? text.trim() === each : text.includes(each)));
  if (isTyped || SECRET_TEXT.test(text)) return HIDDEN;
  if (typeof value !== "string") return text;
  const safe = withoutSecrets(value);
  return JSON.stringify(safe.length > MAX_CHARS ? `${safe.slice(0, MAX_CHARS)}…` : safe);
}

export function keysOf(value: object): string {
  const keys = Object.keys(value);
  const shown = keys
    .slice(0, MAX_KEYS)
    .map((key) => (SECRET_TEXT.test(key) ? HIDDEN : key.slice(0, MAX_CHARS)));
  return `{ ${[...shown, ...(keys.length > MAX_KEYS ? ["…"] : [])].join(", ")} }`;
}
