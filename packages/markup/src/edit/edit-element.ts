import type { Source, SourceElement } from "../source.js";
import type { AttributeEdit, Edit, Outcome } from "./edit.js";
import { editAttribute } from "./edit-attribute.js";
import { editClasses } from "./edit-classes.js";
import { editStyle } from "./edit-style.js";
import { editText } from "./edit-text.js";
import { removeElement } from "./remove-element.js";

/** Works out the smallest change to the source that makes an edit, or why none is exact. */
export function editElement(source: Source, element: SourceElement, edit: Edit): Outcome {
  switch (edit.kind) {
    case "text":
      return editText(source, element, edit);
    case "class":
      return editClasses(source, element, edit);
    case "attr":
      return editSlot(source, element, edit) ?? editAttribute(source, element, edit);
    case "style":
      return editStyle(source, element, edit);
    case "remove":
      return removeElement(source, element);
  }
}

/** Text that an inner tag shows under some name may be given as a slot of that name, and not as a prop. */
function editSlot(
  source: Source,
  { content }: SourceElement,
  { name, value, shown, isText }: AttributeEdit,
): Outcome | undefined {
  const fills = ({ attributes }: SourceElement): boolean =>
    attributes.some(
      (each) =>
        [`#${name}`, `v-slot:${name}`].includes(each.name) ||
        (each.name === "slot" && each.literal?.value === name),
    );
  const child = content.flatMap((part) => ("element" in part ? part.element : [])).find(fills);
  if (!child || !isText || value === undefined) return undefined;
  return { ...editText(source, child, { kind: "text", text: value, shown }), child };
}
