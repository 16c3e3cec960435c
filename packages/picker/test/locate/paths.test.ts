import { expect, test } from "vitest";
import { pathOfSource, repoFile } from "../../src/locate/paths.js";

test.each([
  ["file:///repo/web/src/a%20b.tsx", "web/src/a b.tsx"],
  ["webpack-internal:///(rsc)/./app/page.tsx", "web/app/page.tsx"],
  ["../packages/ui/a.vue", "packages/ui/a.vue"],
  ["/repo/web/node_modules/lib/a.js", undefined],
  ["/repo/web/.svelte-kit/generated/root.svelte", undefined],
  ["/repo-two/a.js", undefined],
  ["../../a.js", undefined],
])("%s is the repository's %s", (source, file) => {
  expect(repoFile(pathOfSource(source), { panelUrl: "", repoRoot: "/repo", appDir: "web" })).toBe(file);
});
