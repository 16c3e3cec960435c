import path from "node:path";
import { type Environment, realPath } from "../../util/paths.js";

/** What a program needs in order to run, wherever it is installed: the home folder, its toolchain and itself. */
export function programPaths(command: string, env: Environment): string[] {
  const toolchains = (env.PATH ?? "").split(path.delimiter).flatMap((folder) => {
    if (path.basename(folder) !== "bin") return [folder];
    return ["bin", "lib", "pyvenv.cfg"].map((name) => path.join(folder, "..", name));
  });
  return [env.HOME ?? "", ...toolchains, command].filter((file) => path.isAbsolute(file));
}

/** Widens a package's file to its whole `node_modules`, which it may import from. It does so for a link's target too. */
export function withPackages(file: string): string[] {
  const widen = (name: string): string => name.replace(/(\/node_modules)\/.*/s, "$1");
  const real = realPath(file);
  return real ? [widen(path.resolve(file)), widen(real)] : [];
}
