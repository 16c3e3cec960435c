import type { Run } from "./shapes/run.js";

/** What builds, tests and linters write by themselves, and would write again in the user's own files. */
const BY_PRODUCT = new RegExp(
  `(^|/)(${[
    "(dist|build|out|target|coverage|storybook-static|playwright-report|test-results|__pycache__)/",
    "\\.(next|nuxt|output|svelte-kit|astro|angular|vite|turbo|nx|react-router|docusaurus|nyc_output|([\\w-]+[-_])?cache)/",
    "[^/]+\\.(log|tsbuildinfo)|\\.(eslint|stylelint)cache|next-env\\.d\\.ts",
  ].join("|")})$`,
);

/** The `ignoredChanges` to warn of. With no other change that is all of them, since they may be the agent's work. */
export function leftBehind({ files, ignoredChanges = [] }: Pick<Run, "files" | "ignoredChanges">): string[] {
  return files.length === 0 ? ignoredChanges : ignoredChanges.filter((name) => !BY_PRODUCT.test(name));
}

export const SET_ASIDE =
  "These changed in the sandbox while checks ran, and were left out of the patch. If you edited one, `git show` prints it.";

/** Each file of `setAside` as `git show` takes it, the latest first. */
export function setAsideFiles({ setAside = [] }: Pick<Run, "setAside">): string[] {
  return [...setAside].reverse().flatMap(({ ref, files }) => files.map((file) => `${ref}:${file}`));
}
