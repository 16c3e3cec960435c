import path from "node:path";

const SCRIPT = /\.([cm]?[jt]s|sh|py|rb)$/;

/**
 * What a config entry names by absolute path, with the folder of its program and of each script, where their
 * imports lie. It takes the entry before placeholders are filled, so that a prompt cannot add a path.
 */
export function namedPaths({
  command,
  args = [],
  env = {},
}: {
  command: string;
  args?: readonly string[];
  env?: Record<string, string>;
}): string[] {
  const values = [command, ...args.map((arg) => arg.replace(/^-[\w-]+=/, "")), ...Object.values(env)];
  return values
    .filter((value) => path.isAbsolute(value))
    .flatMap((file) => (file === command || SCRIPT.test(file) ? [path.dirname(file), file] : [file]));
}
