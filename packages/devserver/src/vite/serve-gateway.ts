import type net from "node:net";
import type { AppServer } from "@clicksmith/protocol";
import type { Plugin, ViteDevServer } from "vite";
import { Gateway } from "../gateway/gateway.js";
import { BOOT_PATH, LIVE_PATH } from "../gateway/own-files.js";
import type { Register } from "../link/register.js";
import { describeServer } from "../node/describe-server.js";
import type { Overlay } from "../overlay/overlay.js";
import type { ShowFiles } from "../overlay/serve-previews.js";
import { type DiskReader, diskReadersOf, namesIn } from "./disk-readers.js";
import { moduleGraphOf } from "./module-graph.js";
import { postcssReadersOf } from "./postcss-readers.js";

const VITE_CLIENT = /\/dist\/(?:vite\/)?client\/client\.mjs(?:$|\?)/;

/** Makes the gateway Vite's first middleware, behind Vite's own check of the `Host` header. */
export function serveGateway(
  overlay: Overlay,
  register: (repoRoot: string) => Register,
  servesAsMiddleware: boolean,
  showFiles: ShowFiles,
): Plugin {
  let bootUrl = (): string | undefined => undefined;
  let configured = new Set<string>();
  let postcssReaders: DiskReader[] = [];
  return {
    name: "clicksmith:gateway",
    async config({ plugins }) {
      configured = new Set(await namesIn(plugins));
    },
    async configResolved(config) {
      postcssReaders = await postcssReadersOf(config, overlay.repoRoot);
    },
    // A backend's page does not pass through the gateway, but it loads this. Vite's CORS rules say who may.
    transform(code, id) {
      const url = VITE_CLIENT.test(id) && bootUrl();
      return url ? { code: `${code}\n${loaderOf(url)}`, map: null } : undefined;
    },
    configureServer: {
      order: "pre",
      handler(server) {
        const { httpServer, middlewares, config } = server;
        if (!httpServer && !servesAsMiddleware) return;
        const { repoRoot } = overlay;
        const gateway = new Gateway({ repoRoot, appRoot: config.root, register: register(repoRoot) });
        bootUrl = () => gateway.crossOriginBootUrl;
        if (whyNotHot(server)) {
          if (httpServer && watches(server))
            gateway.handover.modules = moduleGraphOf(server, { bundlesMore: false });
        } else {
          gateway.showFiles = showFiles(server, gateway.link);
          // A page asks once its hot-update socket is open, to learn whether it has missed one.
          server.ws.on(LIVE_PATH, (_, page) => page.send(LIVE_PATH, gateway.flips));
        }

        const diskReaders = [...diskReadersOf(config.plugins, configured), ...postcssReaders];
        const announce = (to: net.Server): void => gateway.announce({ ...describe(server, to), diskReaders });
        let listener = httpServer as net.Server | null;
        if (listener) gateway.attach(listener);
        // Vite works out its URLs just after it listens.
        listener?.once("listening", () => setImmediate(() => announce(httpServer as net.Server)));
        middlewares.use((request, response, next) => {
          if (!listener) {
            listener = Reflect.get(request.socket, "server") as net.Server;
            gateway.attach(listener);
            announce(listener);
          }
          gateway.handle(request, response, next);
        });
      },
    },
  };
}

function loaderOf(bootUrl: string): string {
  const hasPicker = `self[Symbol.for("clicksmith.booted")] || document.querySelector('script[src="${BOOT_PATH}"]')`;
  const load = `import(/* @vite-ignore */ url).catch(() => {})`;
  // Workers load the client too.
  return `if (self.document && self === top && !(${hasPicker})) ((url) => ${load})(${JSON.stringify(bootUrl)});`;
}

function whyNotHot(server: ViteDevServer): string | undefined {
  const { appType, experimental } = server.config;
  const { hmr, ws } = server.config.server;
  if (server.httpServer === null || appType === "custom") return "The app's code runs on its server.";
  // A page would keep the previewed code after its badge had gone.
  if (hmr === false || ws === false) return "Vite's hot reload is turned off.";
  if (!("hot" in server)) return "Vite is older than 5.1.";
  return experimental.bundledDev ? "Vite runs with `bundledDev`." : undefined;
}

/** Whether a copy of this Vite would get its hot updates to a tab, by way of the gateway. */
function watches({ config: { server }, httpServer }: ViteDevServer): boolean {
  const hasOwnPort = [server.hmr, server.ws].some((options) => typeof options === "object" && options.port);
  return (
    httpServer !== null && server.hmr !== false && server.ws !== false && server.watch !== null && !hasOwnPort
  );
}

function describe(server: ViteDevServer, listener: net.Server): AppServer {
  const app = describeServer(listener);
  const { local = [], network = [] } = server.resolvedUrls ?? {};
  // A name from `server.host` or from the certificate is there because the app needs it.
  const named = [...local, ...network].find(
    (url) => /^[a-z].*\.[a-z]+$/i.test(new URL(url).hostname) && !url.includes("//vite."),
  );
  return {
    ...app,
    url: named ?? local[0] ?? network[0] ?? app.url,
    framework: "vite",
    hotPreviews: !whyNotHot(server),
    whyNotHot: whyNotHot(server),
    watches: watches(server),
    configFiles: server.config.configFileDependencies,
  };
}
