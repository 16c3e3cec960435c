import fs from "node:fs";
import { createRequire } from "node:module";
import type { AxeResults } from "axe-core";
import type { Frame } from "playwright-core";

const AXE = fs.readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe finds in one document, in the light theme and the dark one. */
export async function accessibilityFaults(frame: Frame): Promise<string[]> {
  if (!(await frame.evaluate('"axe" in window'))) await frame.evaluate(AXE);
  const faults: string[] = [];
  for (const colorScheme of ["dark", "light"] as const) {
    await frame.page().emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await frame.evaluate<AxeResults>(
      'axe.run({ resultTypes: ["violations"], preload: false })',
    );
    for (const { id, nodes } of violations)
      faults.push(...nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`));
  }
  return faults;
}
