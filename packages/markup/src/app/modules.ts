import path from "node:path/posix";
import { importsOf } from "../imports.js";
import type { AppSource } from "./app-source.js";

/**
 * Whether an import in `importer` may bring what `file` exports: `file` is that module, or lies in that folder or
 * package. An alias such as `@/` is taken to stand for any folder, so this errs towards yes.
 */
export function reachOf(
  app: AppSource,
  importer: string,
  from: string,
  file: string,
): "module" | "barrel" | undefined {
  const own = `/${moduleOf(file)}`;
  if (from.startsWith(".")) {
    const wanted = path.join("/", path.dirname(importer), moduleOf(from));
    return own === wanted ? "module" : own.startsWith(path.join(wanted, "/")) ? "barrel" : undefined;
  }
  const [, name = "", rest = ""] = /^(@[\w.-]+\/[\w.-]+|[^/]+)(.*)/.exec(moduleOf(from)) ?? [];
  const isOwnPackage = packageNameOf(app, file) === name;
  const isAlias = /^[~$#]|^@\/?$|^@\//.test(name) || !isDependency(app, importer, name);
  if (!isOwnPackage && !isAlias) return undefined;
  const tails = [`/${name.replace(/^[@~$#]+\/?/, "")}${rest}`.replace(/^\/+/, "/"), rest].filter(
    (tail) => tail.length > 1,
  );
  if (tails.some((tail) => own.endsWith(tail))) return "module";
  return isOwnPackage || !rest || tails.some((tail) => own.includes(`${tail}/`)) ? "barrel" : undefined;
}

export function imports(app: AppSource, importer: string, file: string): boolean {
  return importsOf(app.read(importer) ?? "").some(
    ({ from }) => reachOf(app, importer, from, file) === "module",
  );
}

/** `src/ui/card` for `src/ui/card.tsx` and for `src/ui/card/index.ts`. */
export function moduleOf(file: string): string {
  return file.replace(/\.(?:m?[jt]sx?|vue|svelte|astro|json|ya?ml)$/, "").replace(/\/index$/, "");
}

function packageNameOf(app: AppSource, file: string): string | undefined {
  return /"name"\s*:\s*"([^"]+)"/.exec(manifestsAbove(app, file)[0] ?? "")?.[1];
}

function isDependency(app: AppSource, importer: string, name: string): boolean {
  return manifestsAbove(app, importer).some((manifest) => manifest.includes(`"${name}":`));
}

function manifestsAbove(app: AppSource, file: string): string[] {
  const folders = file.split("/").map((_, index, names) => names.slice(0, index).join("/"));
  return folders.reverse().flatMap((folder) => app.read(path.join(folder, "package.json")) ?? []);
}
