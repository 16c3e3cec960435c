import { fromRaw } from "../../git/status.js";
import { stampOf } from "../../util/files.js";
import type { Checkout } from "../checkout.js";
import type { Site } from "../site.js";
import type { Slot } from "../slot.js";
import { originalStamp, syncCopies } from "./copies.js";
import { installStamp, syncDependencies } from "./dependencies.js";
import type { Furniture } from "./furniture.js";
import { fillSubmodules } from "./submodules.js";
import type { Survey } from "./survey.js";

/** Brings in from the main tree what a checkout lacks. What it `had`, and is still current, is kept. */
export async function bringFurniture(
  site: Site,
  slot: Slot,
  checkout: Checkout,
  survey: Survey,
  had: Furniture,
): Promise<Furniture> {
  return {
    ...had,
    submodules: had.submodules.length > 0 ? had.submodules : await fillSubmodules(site, slot, checkout),
    copies: await syncCopies(site.repoRoot, checkout.files, survey.copies, had.copies),
    dependencies: await syncDependencies(site, checkout.files, survey, had.dependencies),
  };
}

/** Whether the originals in the main tree are as they were when this was brought. */
export function isCurrent(repoRoot: string, { copies, dependencies }: Furniture): boolean {
  return (
    copies.every(({ name, original }) => original === originalStamp(repoRoot, name)) &&
    dependencies.every(({ name, original }) => original === installStamp(repoRoot, name))
  );
}

/** All that differs from the index, as `setup` has left it. */
export async function listBuilt(checkout: Checkout): Promise<NonNullable<Furniture["built"]>> {
  const { tracked, untracked, ignored } = await checkout.status();
  const changed = tracked.filter(({ unstaged }) => unstaged !== ".").map(({ path }) => path);
  return [...changed, ...untracked, ...ignored].map((raw) => ({
    name: fromRaw(raw),
    stamp: stampOf(checkout.pathOf(raw)),
  }));
}
