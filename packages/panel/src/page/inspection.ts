import { type Inspection, TUNED_PROPERTIES } from "@clicksmith/protocol";
import * as z from "zod";
import { inspection, tunedId } from "../state/tune/tuned.js";
import { resumeWaiting } from "../state/tune/turns.js";
import { OfferedMark } from "./pending-marks.js";

const Short = z.string().overwrite((text) => text.slice(0, 200));
const ClassName = z.string().regex(/^[^\s\p{C}]{1,200}$/u);
const Shown = z.object({
  label: Short,
  css: Short,
  className: ClassName.optional(),
  size: z.number().optional(),
  color: Short.optional(),
});
/** The page proposes what a press writes, so a value may be only a number or a variable. */
const Step = Shown.refine(
  ({ css, className }) => className ?? /^(?:-?[\d.]+[a-z]*|var\(--[\w-]+\))$/.test(css),
);

const Inspected = OfferedMark.extend({
  knobs: z.partialRecord(
    z.enum(TUNED_PROPERTIES),
    z.object({
      now: Shown,
      steps: validOf(Step),
      prefix: ClassName.optional(),
      classes: validOf(ClassName),
      rule: z
        .object({ selector: z.string().regex(/^\P{C}{1,200}$/u), count: z.int() })
        .optional()
        .catch(undefined),
    }),
  ),
  classes: validOf(ClassName),
  classNames: validOf(ClassName),
});

/** What the page says of the tuned element. It fills the inspector, and only a press there makes an edit of it. */
export function receiveInspection(id: number, sent: unknown): void {
  if (id !== tunedId.value) return;
  inspection.value = (Inspected.safeParse(sent).data satisfies Inspection | undefined) ?? null;
  resumeWaiting();
}

function validOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(z.unknown())
    .max(5000)
    .transform((all) => all.flatMap((each) => item.safeParse(each).data ?? []));
}
