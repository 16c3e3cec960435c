import path from "node:path";
import { locate } from "../../process/confinement/mounts.js";
import type { ConfinementPolicy } from "../../process/confinement/policy.js";
import { isWithin, realPath } from "../../util/paths.js";
import type { CommandAccess } from "../drivers/driver.js";

/** The part of a policy that a vendor's sandbox can enforce. */
export function commandAccess(policy: ConfinementPolicy, stateDir: string): CommandAccess {
  // bubblewrap keeps these closed inside a writable folder. Here a folder that holds one has to be left out.
  const closed = [...policy.hidden, ...policy.readable, stateDir].map((file) => realPath(file) ?? file);
  const writable = policy.writable.filter((entry) => {
    const real = entry.startsWith("!") ? undefined : locate(entry);
    return real !== undefined && !closed.some((file) => isWithin(file, real));
  });
  // A command may have replaced the folder itself with a link, so only its parents are resolved.
  const resolve = (file: string): string =>
    path.join(realPath(path.dirname(file)) ?? path.dirname(file), path.basename(file));
  return { writable: writable.map(resolve), env: policy.env };
}
