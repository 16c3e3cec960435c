import type { Finding } from "./finding.js";
import type { Package } from "./packages.js";

const FRAMEWORKS = {
  next: "Next",
  "@sveltejs/kit": "SvelteKit",
  react: "React",
  vue: "Vue",
  svelte: "Svelte",
};

export function checkFramework(packages: Package[]): Finding {
  const name = "Framework";
  const uses = (dependency: string): boolean => packages.some((each) => each.uses.has(dependency));
  const found = Object.entries(FRAMEWORKS).flatMap(([dependency, label]) =>
    uses(dependency) ? [label] : [],
  );
  if (uses("vite"))
    return {
      name,
      status: "ok",
      detail: `${found.join(", ") || "HTML"} on Vite: marks get their lines from the plugin`,
    };
  if (found.length > 0)
    return {
      name,
      status: "ok",
      detail: `${found.join(", ")}: marks get their lines from the framework's debug data`,
    };
  return {
    name,
    status: "warning",
    detail: "none that is known, so a mark has a file and line only in an HTML file that is sent as it is",
    fix: "Any server that sends HTML works: start it with `clicksmith dev -- <its command>`.",
  };
}
