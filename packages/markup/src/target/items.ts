import type { Target } from "@clicksmith/protocol";
import type { AppSource } from "../app/app-source.js";
import { leavesOf } from "../edit/edit-text.js";
import { drawsItself, sameText } from "../edit/values.js";
import { isInside, type SourceElement } from "../source.js";
import { findOption } from "./options.js";
import { type Stop, targetOfTag } from "./stops.js";

/** These read their children's props and content, and draw the tabs or the cells themselves. */
const READS_CHILDREN = /(?:tabs|tab-?view|descriptions)$/i;
const ITEM = /(?:item|pane|panel|tab)$/i;
const ITEM_LABEL = /^(?:label|title|tab|header)$/;

/** The child that an inner part of a library's tabs or list of descriptions stands for, if the tag has such children. */
export async function findItem(
  app: AppSource,
  stop: Stop,
  text: string | undefined,
): Promise<Target | undefined> {
  const { source, element } = stop;
  if (!source || !element || !READS_CHILDREN.test(element.name)) return undefined;
  const inner = source.elements.filter((each) => each !== element && isInside(each, element) && isItem(each));
  const items = inner.filter((item) => !inner.some((outer) => outer !== item && isInside(item, outer)));
  const [first, second] = items;
  if (!first) return undefined;
  if (!text) return { ...targetOfTag(source, element), guess: true };

  const holder = items.find((item) =>
    leavesOf(item).some((leaf) => "literal" in leaf && sameText(leaf.literal.value, text)),
  );
  const found = (await findOption(app, [stop], text)) ?? (holder && targetOfTag(source, holder));
  if (found) return found;
  // One tag in a loop makes them all. The words may still be the outer tag's own title.
  const hasTitle = element.attributes.some(({ name }) => ITEM_LABEL.test(name));
  return { ...targetOfTag(source, second ? element : first), ...((second || hasTitle) && { guess: true }) };
}

function isItem(tag: SourceElement): boolean {
  return drawsItself(tag) && ITEM.test(tag.name) && tag.attributes.some(({ name }) => ITEM_LABEL.test(name));
}
