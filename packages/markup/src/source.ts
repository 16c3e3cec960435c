// One shape for an element's source, whatever its language. Offsets count UTF-16 units, as strings do.

export type Language = "jsx" | "html" | "vue" | "svelte" | "astro";

export interface Source {
  file: string;
  code: string;
  language: Language;
  /** In the order of their opening tags. */
  elements: SourceElement[];
}

export interface Span {
  start: number;
  end: number;
}

export interface SourceElement extends Span {
  name: string;
  /** `dom` is certain to draw one DOM element. `other` is a fragment, a slot or another renderer's tag. */
  kind: "dom" | "component" | "other";
  attributes: Attribute[];
  /** Without comments and blank text. */
  content: Content[];
  /** Where the closing tag starts. */
  closeStart?: number;
  /** The code around it stays whole without it. */
  removable: boolean;
  /** It is all that its component draws. */
  root: boolean;
  /** It is in a loop, so it may be drawn many times even if the page shows it once. */
  repeated?: boolean;
  /** Present for an element in a script. */
  jsx?: {
    /** The component whose code holds it. */
    component?: string;
    /** The variable or plain function that holds it, when its component does not return it in place. */
    variable?: string;
    /** It stands among markup, where an expression needs braces. */
    inMarkup: boolean;
    /** A compile-time macro reads it, as Lingui does the content of `<Trans>`. */
    inMacro: boolean;
  };
}

export type OpeningTag = Pick<SourceElement, "start" | "end" | "name" | "kind" | "attributes" | "jsx">;

export interface Attribute extends Span {
  /** `...` for a spread. */
  name: string;
  /** The whole value, when that is plain text. */
  literal?: Literal;
  /** The code that computes the value, when it is not. */
  expression?: string;
  /** The parts of a computed value that are always in it, cut to whole words. */
  pieces?: Literal[];
}

export type Content = { literal: Literal } | { expression: string } | { element: SourceElement };

/** Plain text, without its quotes. */
export interface Literal extends Span {
  value: string;
  place: "text" | "attribute" | "script";
  quote: string;
}

export const SPREAD = "...";

export function isInside(inner: Span, outer: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}
