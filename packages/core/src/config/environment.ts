import type { Environment } from "../util/paths.js";

/** These say where the daemon's own files lie and how it runs, or differ from one command to the next. */
const KEPT = /^(CLICKSMITH_.*|XDG_(STATE|CACHE)_HOME|HOME|TMPDIR|PWD|OLDPWD|SHLVL|_)$/;

/** Makes `current` equal to `wanted`, in place, and says whether that changed it. */
export function replaceEnvironment(current: Environment, wanted: Environment): boolean {
  const changed = Object.keys({ ...current, ...wanted }).filter(
    (name) => !KEPT.test(name) && current[name] !== wanted[name],
  );
  for (const name of changed) {
    if (wanted[name] === undefined) delete current[name];
    else current[name] = wanted[name];
  }
  return changed.length > 0;
}
