import type { Finding } from "./finding.js";
import type { Package } from "./packages.js";

const LIBRARIES = { react: "React", vue: "Vue", svelte: "Svelte", "solid-js": "Solid" };
/** What compiles the app, and stamps it under `clicksmith dev`. One that builds on another comes before it. */
const STAMPERS = {
  next: "Next",
  nuxt: "Nuxt",
  astro: "Astro",
  "@sveltejs/kit": "SvelteKit",
  "vite-plus": "Vite+",
  vite: "Vite",
  "@rsbuild/core": "Rsbuild",
  webpack: "webpack",
};

export function checkFramework(packages: Package[]): Finding {
  const name = "Framework";
  const labelsOf = (table: Record<string, string>): string[] =>
    Object.entries(table).flatMap(([dependency, label]) =>
      packages.some(({ uses }) => uses.has(dependency)) ? [label] : [],
    );
  const [libraries, [stamper]] = [labelsOf(LIBRARIES).join(", "), labelsOf(STAMPERS)];
  if (stamper) {
    const stack = libraries ? `${libraries} on ${stamper}` : stamper;
    return { name, status: "ok", detail: `${stack}: marks get their exact lines` };
  }
  const [known] = libraries ? [libraries] : labelsOf({ "@angular/core": "Angular" });
  if (known) return { name, status: "ok", detail: `${known}: a mark's line may be a guess` };
  return {
    name,
    status: "warning",
    detail: "none that is known, so a mark's line is a guess, except in a plain HTML file",
    fix: "Any server that sends HTML works: start it with `clicksmith dev -- <its command>`.",
  };
}
