import * as z from "zod";
import { Target } from "./mark.js";

/** A path on the app's origin. A second slash, or a backslash, would name another host. */
export const Route = z
  .string()
  .max(2000)
  .regex(/^\/(?![/\\])\P{Cc}*$/u, "Expected a path in the app that starts with one slash, such as /pricing");

export const Width = z.int().min(200).max(4000);

/** Something that went wrong on a page. */
export const Fault = z.object({
  kind: z.enum(["build", "console", "request", "accessibility"]),
  message: z.string(),
  target: Target.optional(),
});
export type Fault = z.infer<typeof Fault>;

export const Look = z.object({
  pictureId: z.string(),
  screenshot: z.string().describe("A data URL"),
  route: z.string().describe("Where the page ended up"),
  width: Width,
  outline: z.string().describe("The page's main elements, one a line, with their source lines"),
  errors: z.array(Fault),
  failedRequests: z.array(z.string()),
  heldRequests: z.array(z.string()).describe("Not sent, since they could write or leave the app"),
  notes: z.array(z.string()).describe("What else the reader should know of this picture"),
});
export type Look = z.infer<typeof Look>;

export const Box = z.object({ x: z.number(), y: z.number(), w: z.number(), h: z.number() });
export type Box = z.infer<typeof Box>;

/** A part of a picture, in its pixels. */
export const PicturePart = z.object({ pictureId: z.string(), box: Box });
export type PicturePart = z.infer<typeof PicturePart>;

export const PageChange = z.object({
  summary: z.string(),
  key: z.string().describe("The same for the same change at another width, or on another page"),
  target: Target.optional(),
  selectors: z.array(z.string()).describe("The changed elements in After, or the first 50 of them"),
  before: PicturePart.optional(),
  after: PicturePart.optional(),
});
export type PageChange = z.infer<typeof PageChange>;

export const PageReport = z.object({
  route: z.string(),
  width: Width,
  changed: z.boolean(),
  changes: z.array(PageChange),
  errors: z.array(Fault).describe("Those that only After has"),
  oldErrors: z.array(Fault).describe("Those that Before has too"),
});
export type PageReport = z.infer<typeof PageReport>;

export const Report = z.object({
  summary: z.string().describe("The answer, in one sentence"),
  pages: z.array(PageReport),
  unchecked: z.array(z.object({ route: z.string(), reason: z.string() })),
});
export type Report = z.infer<typeof Report>;

/** What makes a page logged in. */
export const Login = z.object({
  cookie: z.string().describe("A request's Cookie header"),
  readable: z.array(z.string()).optional().describe("The names of the cookies that scripts can read"),
  local: z.record(z.string(), z.string()),
  session: z.record(z.string(), z.string()),
});
export type Login = z.infer<typeof Login>;
