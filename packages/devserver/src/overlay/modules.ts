import path from "node:path";
import type { Plugin, ResolvedConfig, ViteDevServer } from "vite";
import { STATE_FOLDER } from "../gateway/state-folder.js";
import { shortHash } from "../util/hash.js";
import { isWholeFile, splitId } from "../util/module-id.js";
import type { Overlay } from "./overlay.js";
import { mayServe, urlOf } from "./static-files.js";

/** Resolves and loads previewed modules, for the browser only. */
export function previewModules(overlay: Overlay): Plugin {
  let server: ViteDevServer;
  let config: ResolvedConfig;

  /** What Vite would try for a path, in its order. */
  const candidatesOf = (base: string): string[] => [
    base,
    ...(/\.[cm]?jsx?$/.test(base) ? [base.replace(/js(x?)$/, "ts$1"), base.replace(/js$/, "tsx")] : []),
    ...["", "/index"].flatMap((index) =>
      config.resolve.extensions.map((extension) => base + index + extension),
    ),
  ];

  /** A name from `tsconfig.json` or a package's `exports` is resolved on disk, where a new file is not. */
  const findByEnding = (specifier: string): string | undefined => {
    const names = specifier.split("/");
    for (let start = 1; start < names.length; start++) {
      const endings = candidatesOf(`/${names.slice(start).join("/")}`);
      const found = [...overlay.files].filter(
        ([file, content]) => content && endings.some((end) => file.endsWith(end)),
      );
      if (found.length > 0) return found.length === 1 ? found[0]?.[0] : undefined;
    }
    return undefined;
  };

  /** Vite serves any file once a module imports it, and the owner's token is a file. */
  const isOffLimits = (id: string): boolean => {
    const file = path.normalize(splitId(id).file);
    const inRepo = overlay.pathInRepo(file);
    if (inRepo !== undefined) return inRepo.toLowerCase().startsWith(`${STATE_FOLDER}/`);
    const isPackage = file.includes("/node_modules/") || file.startsWith(`${config.cacheDir}/`);
    return !isPackage && overlay.exists(file) && !mayServe(server, file);
  };

  return {
    name: "clicksmith:modules",
    configureServer(started) {
      server = started;
      config = started.config;
    },

    resolveId: {
      order: "pre",
      handler(id, importer, options) {
        if (overlay.files.size === 0 || options.ssr || id.startsWith("\0")) return undefined;
        const { file: specifier } = splitId(id);
        const query = id.slice(specifier.length);
        const bases = specifier.startsWith(".")
          ? [path.join(path.dirname(importer ?? ""), specifier)]
          : [specifier.replace(/^\/@fs/, ""), path.join(config.root, specifier)].filter(() =>
              specifier.startsWith("/"),
            );

        const candidates = bases.flatMap(candidatesOf);
        if (candidates.some((file) => overlay.files.has(file))) {
          const found = candidates.find((file) => overlay.exists(file));
          return found && found + query;
        }
        if (!overlay.files.has(splitId(importer ?? "").file)) return undefined;
        return this.resolve(id, importer, options)
          .catch(() => null)
          .then((resolved) => {
            if (resolved && isOffLimits(resolved.id))
              this.error(`The previewed run imports ${specifier}, which is outside the project.`);
            if (bases.length > 0) return resolved;
            if (resolved && overlay.exists(splitId(resolved.id).file)) return resolved;
            const found = findByEnding(specifier);
            return found ? found + query : resolved;
          });
      },
    },

    load: {
      order: "pre",
      handler(id, options) {
        if (overlay.files.size === 0 || options?.ssr) return undefined;
        const { file, query } = splitId(id);
        const content = overlay.get(file);
        if (content === undefined || !mayServe(server, file)) return undefined;
        if (content === null)
          this.error(`The previewed run deletes ${overlay.pathInRepo(file)}, which is still imported.`);

        // Any other query is for a plugin, such as one that makes a component of an SVG.
        const isPlainAsset =
          config.assetsInclude(file) && [...query.keys()].every((key) => key.endsWith("inline"));
        const exported = (value: string): string => `export default ${JSON.stringify(value)};`;
        if (query.has("raw")) return exported(content.toString());
        if (query.has("url") || isPlainAsset)
          return exported(`${config.server.origin ?? ""}${urlOf(config, file)}?t=${shortHash(content)}`);
        return isWholeFile(query) && !config.assetsInclude(file) ? content.toString() : undefined;
      },
    },
  };
}
