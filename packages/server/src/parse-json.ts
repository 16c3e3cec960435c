import { ClickSmithError, messageOf } from "@clicksmith/protocol";

const utf8 = new TextDecoder("utf-8", { fatal: true });

export function parseJson(bytes: Uint8Array, what: "body" | "frame"): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw new ClickSmithError(
      "BAD_REQUEST",
      `The ${what} is not JSON in UTF-8 (${messageOf(error)}). Send one JSON object.`,
    );
  }
  if (typeof value === "object" && value !== null && !Array.isArray(value))
    return value as Record<string, unknown>;
  throw new ClickSmithError("BAD_REQUEST", `The ${what} is JSON, but not an object. Send one JSON object.`);
}
