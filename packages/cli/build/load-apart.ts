import path from "node:path";
import type { Options } from "tsup";

/** Leaves each `import()` of these modules, given by their output names, to a file that another build makes. */
export function loadApart(entries: Record<string, string>): NonNullable<Options["esbuildPlugins"]>[number] {
  const names = new Map(Object.entries(entries).map(([name, file]) => [path.resolve(file), name]));
  return {
    name: "load-apart",
    setup(build) {
      build.onResolve({ filter: /./ }, async ({ path: specifier, kind, resolveDir, pluginData }) => {
        if (kind !== "dynamic-import" || pluginData) return undefined;
        const name = names.get((await build.resolve(specifier, { kind, resolveDir, pluginData: true })).path);
        return name === undefined ? undefined : { path: `./${name}.js`, external: true };
      });
    },
  };
}
