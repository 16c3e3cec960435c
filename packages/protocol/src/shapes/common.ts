import * as z from "zod";

/** Ids become file names, so they hold nothing that a path could misread. */
export const Id = z.string().regex(/^[A-Za-z0-9][\w-]{0,63}$/, "Expected an id of letters, digits, - and _");

export const Timestamp = z.string().meta({ format: "date-time" });

/** A count that may arrive as text, in a path or a query. */
export const Count = z.coerce.number<number | string>().int().nonnegative();

export const Prompt = z.string().regex(/\S/, "Expected some words");

export const Image = z.object({
  data: z.string().describe("Base64, with no `data:` prefix"),
  mimeType: z.enum(["image/png", "image/jpeg", "image/gif", "image/webp"]),
});
export type Image = z.infer<typeof Image>;

export const Empty = z.object({});
