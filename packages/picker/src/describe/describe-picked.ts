import type { MarkHints, NewElement, PickerConfig } from "@clicksmith/protocol";
import type { Picked } from "../page/region.js";
import { withContents } from "./area.js";
import { describe } from "./describe.js";
import { propsOf } from "./props.js";
import { rulesOf } from "./rules.js";
import { takeScreenshot } from "./screenshot.js";

/** Builds a whole mark: the element's description, the part of it that is meant, its CSS rules, props and picture. */
export async function describePicked(picked: Picked, config: PickerConfig): Promise<NewElement> {
  const { element, region: part } = picked;
  const rules = rulesOf(element, config);
  const [mark, region, screenshot] = await Promise.all([
    describe(element, config),
    part?.kind === "area" ? withContents(element, part, config) : part,
    takeScreenshot(picked),
  ]);
  const used = mark.owners?.find(({ file, line }) => file === mark.target?.file && line === mark.target.line);
  const props = propsOf(element, used?.name ?? (mark.frameworkHints as MarkHints).component);
  return { ...mark, region, rules: rules.length > 0 ? rules : undefined, props, screenshot };
}
