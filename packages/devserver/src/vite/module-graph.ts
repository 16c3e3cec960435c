import { json } from "node:stream/consumers";
import { SKIP_HEADER } from "@clicksmith/protocol/lite";
import type { DevEnvironment, Plugin, ViteDevServer } from "vite";
import { type LoadedModules, MODULES_PATH, type ModuleGraph } from "../gateway/handover/vite.js";
import { isStateUrl } from "../gateway/state-folder.js";
import { hasEnvironments } from "../overlay/browser-side.js";

/** Lets one Vite go on where another has left a page. Vite 5 keeps its bundled packages to itself, so it has none. */
export function moduleGraphOf(
  server: ViteDevServer,
  { bundlesMore }: { bundlesMore: boolean },
): ModuleGraph | undefined {
  if (!hasEnvironments(server)) return undefined;
  const { client } = server.environments;
  return {
    list() {
      const modules = [...client.moduleGraph.idToModuleMap.values()].filter(
        (module) =>
          !module.url.includes("?v=") && (module.isSelfAccepting !== undefined || module.transformResult),
      );
      const bundles = bundlesOf(client).map(({ id, browserHash, src }) => [
        id,
        { version: browserHash, source: src },
      ]);
      return {
        modules: modules.map(({ url, lastHMRTimestamp }) => [url, lastHMRTimestamp]),
        version: client.depsOptimizer?.metadata.browserHash,
        bundles: Object.fromEntries(bundles),
      };
    },
    async adopt(loaded) {
      if (bundlesMore) await bundleMissing(client, loaded);
      if (!adoptVersions(client, loaded)) return false;
      await adoptModules(client, loaded);
      // Reading the modules may have found more packages.
      return adoptVersions(client, loaded);
    },
  };
}

/** On a second server, answers the app's gateway. No page can send the header without asking first. */
export function shareModuleGraph(): Plugin {
  return {
    name: "clicksmith:module-graph",
    configureServer(server) {
      const graph = moduleGraphOf(server, { bundlesMore: true });
      server.middlewares.use((request, response, next) => {
        if (!graph || request.url !== MODULES_PATH || !request.headers[SKIP_HEADER]) return next();
        const answer = async (): Promise<unknown> =>
          request.method === "POST" ? graph.adopt((await json(request)) as LoadedModules) : graph.list();
        answer().then((value) => response.end(JSON.stringify(value)), next);
      });
    },
  };
}

function bundlesOf({ depsOptimizer }: DevEnvironment): { id: string; browserHash?: string; src?: string }[] {
  const { optimized, chunks, discovered } = depsOptimizer?.metadata ?? {};
  return Object.values({ ...discovered, ...optimized, ...chunks });
}

async function bundleMissing({ depsOptimizer }: DevEnvironment, { bundles }: LoadedModules): Promise<void> {
  if (!depsOptimizer) return;
  await depsOptimizer.scanProcessing;
  for (const [id, { source }] of Object.entries(bundles))
    if (source) depsOptimizer.registerMissingImport(id, source);
  await Promise.all(
    Object.values(depsOptimizer.metadata.discovered).flatMap(({ processing }) => processing ?? []),
  );
}

/** A chunk's name holds the hash of its content, so the same names mean the same code. */
function adoptVersions(client: DevEnvironment, { version, bundles }: LoadedModules): boolean {
  const own = bundlesOf(client);
  if (own.length !== Object.keys(bundles).length || !own.every(({ id }) => id in bundles)) return false;
  const metadata = client.depsOptimizer?.metadata;
  if (!metadata || !version) return !metadata && !version;
  if (
    metadata.browserHash === version &&
    own.every(({ id, browserHash }) => bundles[id]?.version === browserHash)
  )
    return true;
  metadata.browserHash = version;
  for (const bundle of own) bundle.browserHash = bundles[bundle.id]?.version;
  client.moduleGraph.invalidateAll();
  return true;
}

async function adoptModules(client: DevEnvironment, { modules }: LoadedModules): Promise<void> {
  const graph = client.moduleGraph;
  const find = (url: string): ReturnType<typeof graph.getModuleByUrl> =>
    graph.getModuleByUrl(url).catch(() => undefined);
  // In order: a component's style can be read only after the component.
  for (const [url, updatedAt] of modules.filter(([url]) => !isStateUrl(url))) {
    let module = graph.urlToModuleMap.get(url) ?? (await find(url));
    // Vite sends no hot update for a module that it has not read.
    if (!module?.transformResult) await client.transformRequest(url).catch(() => {});
    module ??= await find(url);
    if (!module || module.lastHMRTimestamp === updatedAt) continue;
    module.lastHMRTimestamp = Number(updatedAt);
    for (const importer of module.importers) graph.invalidateModule(importer);
  }
}
