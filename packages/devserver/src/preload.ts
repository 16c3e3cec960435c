// Node runs this first in every process that the dev script starts, so it loads next to nothing itself.
import { register } from "node:module";
import type { InlineConfig } from "vite";
import { VITE_HOOK } from "./files.js";
import { hookNextConfig } from "./next/hook-config.js";
import { recordLaunch } from "./node/launch.js";
import { movePorts, onEachServer } from "./node/listen.js";
import { INJECT, type Injector, readRole } from "./node/role.js";

/** These only start other programs, and a module hook would cost each of them a thread. */
const LAUNCHERS =
  /[\\/](?:npm|npx|pnpm|yarn|corepack|turbo|next)(?:-cli|-[\d.]+)?(?:\.[cm]?js)?$|next[\\/]dist[\\/]/;

const role = readRole(import.meta.url);
recordLaunch();
hookNextConfig(role.kind === "dev" ? role.repoRoot : process.env.CLICKSMITH_PREVIEW_ROOT);

if (role.kind === "preview") movePorts(role.serverIndex);
else onEachServer(async (server) => (await import("./node/attach-gateway.js")).attachGateway(server, role));

const inject: Injector = async (config: InlineConfig) =>
  (await import("./vite/inject.js")).inject(config, role);
Reflect.set(globalThis, INJECT, inject);
if (!LAUNCHERS.test(process.argv[1] ?? "")) register(VITE_HOOK);
