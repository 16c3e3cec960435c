/** One step of a selector, such as `a.button:hover`. */
export interface Compound {
  tag?: string;
  classes: string[];
  id?: string;
  /** It has a pseudo-class, a pseudo-element or an attribute, which may hold at one time and not at another. */
  hasState: boolean;
}

/** Outermost first. What stands in brackets is not read. */
export function compoundsOf(selector: string): Compound[] {
  let flat = selector;
  for (let last = ""; flat !== last; flat = flat.replace(/\([^()]*\)|\[[^[\]]*\]/g, ":")) last = flat;
  return flat
    .split(/[\s>+~]+/)
    .filter(Boolean)
    .map((text) => ({
      tag: /^[a-z][\w-]*/i.exec(text)?.[0].toLowerCase(),
      classes: [...text.matchAll(/\.([\p{L}\p{N}_-]+)/gu)].flatMap(([, name]) => name ?? []),
      id: /#([\p{L}\p{N}_-]+)/u.exec(text)?.[1],
      hasState: /[:\\]/.test(text),
    }));
}

export function namesOf({ classes, id }: Compound): string[] {
  return id ? [...classes, id] : classes;
}
