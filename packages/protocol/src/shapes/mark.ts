import * as z from "zod";
import { LIMITS } from "../limits.js";
import { Timestamp } from "./common.js";

const MAX_ITEMS = 50;
const MAX_RULES = 300;
const HALF_PAIR_AT_END = /[\uD800-\uDBFF]$/;

/** Text from a page, cut and not refused, so that a wordy element can still be marked. */
const Text = z
  .string()
  .overwrite((text) => text.slice(0, LIMITS.markTextChars).replace(HALF_PAIR_AT_END, ""));
const Texts = listOf(Text);
const TextMap = z
  .record(Text, Text)
  .overwrite((map) => Object.fromEntries(Object.entries(map).slice(0, MAX_ITEMS)));

export const App = z.object({ url: Text, route: Text, page: Text.optional() });
export type App = z.infer<typeof App>;

export const SourcePlace = z.object({
  file: z
    .string()
    .min(1)
    .max(4096)
    .refine(
      (file) => !/^([/\\]|[A-Za-z]:[/\\])|(^|[/\\])\.\.([/\\]|$)|\0/.test(file),
      "Expected a path inside the repository, relative to its root",
    ),
  line: z.int().positive(),
  column: z.int().nonnegative().optional(),
});
export type SourcePlace = z.infer<typeof SourcePlace>;

export const Target = SourcePlace.extend({
  guess: z.boolean().optional().describe("The line is not certain"),
});
export type Target = z.infer<typeof Target>;

export const Locator = z.discriminatedUnion("kind", [
  Target.extend({ kind: z.literal("source") }),
  z.object({ kind: z.literal("attr"), attr: Text, value: Text, selector: Text }),
  z.object({ kind: z.literal("behavioral"), role: Text, name: Text, nth: z.int().nonnegative().optional() }),
  z.object({ kind: z.literal("dom"), selector: Text, fingerprint: z.union([Text, z.looseObject({})]) }),
]);
export type Locator = z.infer<typeof Locator>;

export const Owner = SourcePlace.extend({ name: Text.optional() });
export type Owner = z.infer<typeof Owner>;

export const Scope = z.enum(["instance", "component"]);

/** Refused and not cut, since these are the user's own words. */
export const Note = z
  .string()
  .max(LIMITS.noteChars, "A note may hold 10,000 characters. Put longer text in the prompt");

/** A part of an element: a dragged rectangle or selected text. The box is relative to the element's corner. */
export const Region = z.object({
  kind: z.enum(["area", "text"]),
  x: z.number(),
  y: z.number(),
  w: z.number(),
  h: z.number(),
  text: Text.optional().describe("The selected text"),
  contents: listOf(z.object({ tag: Text, text: Text.optional(), target: Target.optional() }))
    .optional()
    .describe("The outermost elements inside an area"),
});
export type Region = z.infer<typeof Region>;

/** A CSS rule that matches an element, as the browser has it. */
export const StyleRule = z.object({
  selector: Text.describe("With nesting resolved, and with no generated scope or hash"),
  file: SourcePlace.shape.file.optional(),
  media: Text.optional(),
  properties: Texts,
});
export type StyleRule = z.infer<typeof StyleRule>;

/** A rule that matches an element, with its place in the cascade. */
export const CascadeRule = StyleRule.extend({
  important: Texts.optional().describe("Its properties that are `!important`"),
  rank: z.int().optional().describe("The higher wins. A rule that does not hold right now has none"),
  count: z.int().optional().describe("How many elements of the page it matches"),
  isConditional: z.boolean().optional().describe("It is inside a query of any kind"),
  isInline: z.boolean().optional().describe("It is the element's `style` attribute"),
});
export type CascadeRule = z.infer<typeof CascadeRule>;

/** A mark as a page describes it. */
export const NewElement = z.object({
  ts: Timestamp.optional(),
  target: Target.optional().describe("The one place that a developer would edit"),
  locator: Locator,
  el: z.object({
    tag: Text,
    text: Text.optional(),
    role: Text.optional(),
    label: Text.optional(),
    attrs: TextMap.optional(),
    iconHints: Texts.optional(),
  }),
  near: z
    .object({
      labels: Texts.optional(),
      headings: Texts.optional(),
      landmarks: Texts.optional(),
      parentText: Text.optional(),
    })
    .optional(),
  conditions: z
    .object({
      viewport: z.object({ w: z.number(), h: z.number() }),
      theme: Text.optional(),
      mediaQueries: z
        .union([Texts, z.record(Text, z.boolean())])
        .optional()
        .describe("Those that match, or whether each does"),
    })
    .optional(),
  screenshot: z
    .string()
    .regex(
      /^data:image\/(png|jpeg|gif|webp);base64,/,
      "Expected a base64 data URL of a PNG, JPEG, GIF or WebP",
    )
    .optional(),
  frameworkHints: z.union([z.looseObject({}), Texts]).optional(),
  route: Text.optional(),
  fallbacks: listOf(Locator).optional(),
  owners: listOf(Owner).optional(),
  scope: Scope.default("instance"),
  note: Note.optional().describe("The user's words on this mark"),
  styles: TextMap.optional(),
  rules: listOf(StyleRule).optional(),
  cascade: z
    .array(CascadeRule)
    .max(MAX_RULES)
    .optional()
    .describe("Every rule that matches it, for an exact edit of its style"),
  props: TextMap.optional().describe("Its component's props, shortened and with no secrets"),
  region: Region.optional().describe("Present when only this part of the element is meant"),
  instance: z
    .object({ index: z.int().nonnegative().describe("From 0"), count: z.int().positive() })
    .optional()
    .describe("Present when the source line is drawn more than once"),
});
export type NewElement = z.input<typeof NewElement>;

/** What the page knows of an element's source, from which its target is found. */
export const TargetQuery = NewElement.pick({ el: true, owners: true, frameworkHints: true }).extend({
  locator: Locator.optional(),
});
export type TargetQuery = z.infer<typeof TargetQuery>;

export const Element = NewElement.extend({
  id: z.int().positive(),
  ts: Timestamp,
  stale: z.boolean().optional().describe("Its source line is gone or was rewritten since it was marked"),
});
export type Element = z.infer<typeof Element>;

function listOf<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).overwrite((items) => items.slice(0, MAX_ITEMS));
}
