import { resolveCommand } from "package-manager-detector/commands";
import { detect } from "package-manager-detector/detect";

/** A command as the project's own package manager spells it. With no sign of another, that is npm. */
export async function packageManagerCommand(
  cwd: string,
  action: "run" | "install",
  ...args: string[]
): Promise<string[]> {
  const found = await detect({
    cwd,
    strategies: ["packageManager-field", "devEngines-field", "lockfile", "install-metadata"],
  });
  const resolved = resolveCommand(found?.agent ?? "npm", action, args);
  return resolved ? [resolved.command, ...resolved.args] : [];
}
