import { ClickSmithError, LIMITS } from "@clicksmith/protocol/lite";

/** A request's JSON. The daemon hangs up on one that is too large, often before its refusal can be read. */
export function encode(value: unknown): string {
  const text = JSON.stringify(value);
  const mayBeTooLarge = text.length * 3 > LIMITS.requestBytes;
  const bytes = mayBeTooLarge ? new TextEncoder().encode(text).length : text.length;
  if (bytes <= LIMITS.requestBytes) return text;
  throw new ClickSmithError(
    "TOO_LARGE",
    `The request is ${bytes} bytes, and the limit is ${LIMITS.requestBytes / 2 ** 20} MB. Send less at once.`,
  );
}
