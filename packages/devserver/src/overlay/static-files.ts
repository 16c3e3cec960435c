import path from "node:path";
import { unescape as decode } from "node:querystring";
import { lookup } from "mrmime";
import type { Plugin, ResolvedConfig, ViteDevServer } from "vite";
import { splitId } from "../util/module-id.js";
import { browserSideOf, hasEnvironments } from "./browser-side.js";
import type { Overlay } from "./overlay.js";

/** Serves what Vite would read straight from the disk: `public/`, images and fonts, and new pages. */
export function previewStaticFiles(overlay: Overlay): Plugin {
  return {
    name: "clicksmith:static-files",
    configureServer(server) {
      const { config } = server;
      server.middlewares.use((request, response, next) => {
        if (overlay.files.size === 0) return next();
        const { file: pathname, query } = splitId(request.url ?? "");
        const file = filesAt(config, decode(pathname)).find(
          (each) => overlay.files.has(each) || overlay.exists(each),
        );
        const content = file === undefined ? undefined : overlay.get(file);
        if (file === undefined || content === undefined || query.has("import") || query.has("html-proxy"))
          return next();

        const isPublic = isInside(config.publicDir, file);
        const isPage = !isPublic && file.endsWith(".html");
        if (!isPublic && !((isPage || isStatic(config, file)) && mayServe(server, file))) return next();
        if (content === null) return void response.writeHead(404).end();

        const send = (body: string | Buffer): void => {
          response.writeHead(200, {
            "content-type": lookup(file) ?? "application/octet-stream",
            "cache-control": "no-store",
          });
          response.end(body);
        };
        if (!isPage) return send(content);
        server
          .transformIndexHtml(`/${path.relative(config.root, file)}`, content.toString())
          .then(send, next);
      });
    },
  };
}

/** The URL path of a file that the page may hold though no module imports it. */
export function staticUrlOf(server: ViteDevServer, file: string): string | undefined {
  const { config } = server;
  if (isInside(config.publicDir, file)) return path.join(config.base, file.slice(config.publicDir.length));
  const modules = browserSideOf(server).moduleGraph.getModulesByFile(file) ?? [];
  const isImported = [...modules].some(({ id }) => id !== null);
  return isStatic(config, file) && !isImported ? urlOf(config, file) : undefined;
}

export function urlOf({ base, root }: ResolvedConfig, file: string): string {
  return path.join(base, isInside(root, file) ? file.slice(root.length) : `/@fs/${file}`);
}

/** Vite's own rule, which it applies only to what it reads itself. */
export function mayServe(server: ViteDevServer, file: string): boolean {
  const { strict, allow } = server.config.server.fs;
  if (!strict) return true;
  // Both are private, and moved in Vite 6.
  const [isDenied, imported] = (
    hasEnvironments(server)
      ? [Reflect.get(server.config, "fsDenyGlob"), Reflect.get(server.config, "safeModulePaths")]
      : [Reflect.get(server, "_fsDenyGlob"), Reflect.get(server.moduleGraph, "safeModulesPath")]
  ) as [(file: string) => boolean, Set<string>];
  return !isDenied(file) && (imported.has(file) || allow.some((folder) => isInside(folder, file)));
}

function filesAt({ base, root, publicDir }: ResolvedConfig, pathname: string): string[] {
  if (!pathname.startsWith(base)) return [];
  const name = path.normalize(`/${pathname.slice(base.length)}`).replace(/\/$/, "/index.html");
  if (name.startsWith("/@fs/")) return [name.slice("/@fs".length)];
  return [...(publicDir ? [publicDir + name] : []), root + name, `${root}${name}.html`];
}

function isStatic(config: ResolvedConfig, file: string): boolean {
  return config.assetsInclude(file) || file.endsWith(".json");
}

function isInside(folder: string, file: string): boolean {
  return folder !== "" && file.startsWith(`${folder.replace(/\/$/, "")}/`);
}
