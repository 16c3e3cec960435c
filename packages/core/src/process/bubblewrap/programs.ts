import path from "node:path";
import type { Environment } from "../environment.js";
import { realPath } from "../paths.js";
import type { LaunchOptions } from "../types.js";

const SCRIPT = /\.([cm]?[jt]s|sh|py|rb)$/;

/** What a program needs in order to run, wherever it is installed: its toolchain, itself and its script. */
export function programPaths({ command, args, env }: LaunchOptions & { env: Environment }): string[] {
  const toolchains = (env.PATH ?? "").split(path.delimiter).flatMap((folder) => {
    if (path.basename(folder) !== "bin") return [folder];
    return ["bin", "lib", "pyvenv.cfg"].map((name) => path.join(folder, "..", name));
  });
  const programs = [command, ...args.filter((arg) => SCRIPT.test(arg))];
  const paths = [env.HOME ?? "", ...toolchains, ...programs].filter((file) => path.isAbsolute(file));
  const packages = programs.flatMap((file) => {
    const real = paths.includes(file) ? realPath(file) : undefined;
    return real && withPackages(real) !== real ? [withPackages(real)] : [];
  });
  // A folder comes before what is in it, which then needs no mount of its own.
  return [...new Set([...paths.map(withPackages), ...packages])].sort((a, b) => a.length - b.length);
}

/** A file of a package is of no use without the packages beside it. */
export function withPackages(file: string): string {
  return path.resolve(file).replace(/(\/node_modules)\/.*/s, "$1");
}
