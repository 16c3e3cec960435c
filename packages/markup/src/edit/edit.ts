import type { SourceElement, Span } from "../source.js";

/** `shown` is what the page shows now, where that is known. It tells a value's true source from a look-alike. */
export type Edit = TextEdit | ClassEdit | AttributeEdit | StyleEdit | { kind: "remove" };

export interface TextEdit {
  kind: "text";
  text: string;
  shown?: string;
}

export interface ClassEdit {
  kind: "class";
  add: string[];
  remove: string[];
  shown?: string;
  /** The app has tailwind-merge, so that is what its `cn` calls. */
  canMerge?: boolean;
  /** An inner tag merges these classes with its own through tailwind-merge, which drops those that they override. */
  merged?: boolean;
}

export interface AttributeEdit {
  kind: "attr";
  name: string;
  /** Without one the attribute is bare, as `disabled` is. */
  value?: string;
  shown?: string;
  /** The value is a prop that an inner tag shows as its text. */
  isText?: boolean;
}

export interface StyleEdit {
  kind: "style";
  property: string;
  value: string;
  /** The selector of the CSS rule to change, if the user has named one. */
  rule?: string;
  /** The element has the property in its `style` attribute already. */
  isInline?: boolean;
  /** An inner tag takes the `style` that this one is given. */
  isPassed?: boolean;
}

export interface Splice extends Span {
  text: string;
}

export type Outcome = ({ splices: Splice[] } | { refusal: string }) & {
  /** The edit that has the same effect where the element's component is used, if there is one. */
  passed?: Edit;
  /** The code that may give the value, when that is why the edit was refused. */
  expressions?: string[];
  /** The edit of what that code gives, when written text stands around it. */
  narrowed?: TextEdit;
  /** The child that was edited in the element's place, as the content of a named slot is. */
  child?: SourceElement;
};
