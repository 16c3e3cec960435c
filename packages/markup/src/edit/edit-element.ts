import type { Source, SourceElement } from "../source.js";
import type { Edit, Outcome } from "./edit.js";
import { editAttribute } from "./edit-attribute.js";
import { editClasses } from "./edit-classes.js";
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
      return editAttribute(source, element, edit);
    case "remove":
      return removeElement(source, element);
  }
}
