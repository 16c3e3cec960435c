import * as z from "zod";
import { LIMITS } from "../limits.js";

// Node and browsers both have it, but this package takes the types of neither.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** Ids become file names, so they hold nothing that a path could misread. */
export const Id = z.string().regex(/^[A-Za-z0-9][\w-]{0,63}$/, "Expected an id of letters, digits, - and _");

export const Timestamp = z.string().meta({ format: "date-time" });

/** A count that may arrive as text, in a path or a query. */
export const Count = z.coerce.number<number | string>().int().nonnegative();

/** A prompt that may be blank. */
export const PromptText = z
  .string()
  .refine((text) => new TextEncoder().encode(text).length <= LIMITS.promptBytes, {
    message: "A prompt may hold 1 MB. Put longer text in a file and name the file",
    params: { code: "TOO_LARGE" },
  });

export const Prompt = PromptText.regex(/\S/, "Expected some words");

export const Image = z.object({
  data: z.string().describe("Base64, with no `data:` prefix"),
  mimeType: z.enum(["image/png", "image/jpeg", "image/gif", "image/webp"]),
  marks: z
    .array(z.int())
    .optional()
    .describe("Given for a picture of the viewport: the marks numbered in it"),
});
export type Image = z.infer<typeof Image>;

export const Empty = z.object({});

/** Splits a mark's screenshot, which is a base64 data URL. */
export function imageOf(dataUrl: string): Image {
  const mimeType = dataUrl.slice("data:".length, dataUrl.indexOf(";")) as Image["mimeType"];
  return { data: dataUrl.slice(dataUrl.indexOf(",") + 1), mimeType };
}
