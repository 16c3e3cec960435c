const VARIABLE = /var\((--[\w-]+)(?:,\s*([^()]*))?\)/g;

/** Works out what a CSS value would come to on an element, without touching it. */
export interface Resolver {
  /** In pixels, or the number itself if it has no unit. */
  size(css: string): number | undefined;
  color(css: string): string | undefined;
}

/** `probe` is an element of the picker's own. */
export function createResolver(element: Element, probe: HTMLElement): Resolver {
  const [own, result] = [getComputedStyle(element), getComputedStyle(probe)];
  Object.assign(probe.style, { fontSize: own.fontSize, colorScheme: own.colorScheme });

  const known = new Map<string, string | undefined>();

  function compute(property: string, css: string): string | undefined {
    if (!known.has(property + css)) known.set(property + css, computeAnew(property, css));
    return known.get(property + css);
  }

  function computeAnew(property: string, css: string): string | undefined {
    // Tailwind 3 keeps a colour's opacity in a variable that only its own rule sets.
    const value = css.replace(
      VARIABLE,
      (_, name: string, fallback = name.endsWith("opacity") ? "1" : "") =>
        own.getPropertyValue(name) || fallback,
    );
    if (/^(?:inherit|initial|unset|revert|currentcolor)/i.test(value) || !CSS.supports(property, value))
      return undefined;
    probe.style.setProperty(property, value);
    return result.getPropertyValue(property);
  }

  return {
    size(css) {
      const size = compute("scroll-margin-top", css) ?? compute("scroll-margin-top", `calc((${css}) * 1px)`);
      return size === undefined ? undefined : Number.parseFloat(size);
    },
    color: (css) => compute("color", css),
  };
}
