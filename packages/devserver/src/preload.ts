// Node and Bun run this first in every process that the dev script starts, so it loads next to nothing itself.
import type { InlineConfig } from "vite";
import { shareActionKey } from "./next/action-key.js";
import { hookNextConfig } from "./next/hook-config.js";
import { warnUnlessHooked } from "./node/hook-status.js";
import { installPatches } from "./node/install-patches.js";
import { recordLaunch } from "./node/launch.js";
import { movePorts, onEachServer } from "./node/listen.js";
import { INJECT, type Injector, NOT_HOOKED, ON_COMPILER, type PreloadRole, readRole } from "./node/role.js";
import { addStampRule, type Compiler } from "./webpack/add-stamp-rule.js";
import { awaitBuilds, type WatchingCompiler } from "./webpack/await-builds.js";
import { type ConfiguredCompiler, unwatchInCompiler } from "./webpack/unwatch.js";

/** These only start other programs, and a module hook would cost each of them a thread. */
const LAUNCHERS =
  /[\\/](?:npm|npx|pnpm|yarn|corepack|turbo|next)(?:-cli|-[\d.]+)?(?:\.[cm]?js)?$|next[\\/]dist[\\/]/;

const role = readRole(import.meta.url);
if (role) enter(role);

function enter(role: PreloadRole): void {
  if (role.kind === "dev" && /[\\/]next$/.test(process.argv[1] ?? "")) shareActionKey(role.cacheDir);
  recordLaunch();
  const repoRoot = role.kind === "dev" ? role.repoRoot : process.env.CLICKSMITH_PREVIEW_ROOT;
  hookNextConfig(repoRoot);
  if (role.kind === "preview") movePorts(role);
  else
    onEachServer(async (server, stack) =>
      (await import("./node/attach-gateway.js")).attachGateway(server, role, stack),
    );

  const inject: Injector = async (config: InlineConfig) =>
    (await import("./vite/inject.js")).inject(config, role);
  Reflect.set(globalThis, INJECT, inject);
  Reflect.set(globalThis, ON_COMPILER, (compiler: Compiler & ConfiguredCompiler & WatchingCompiler) => {
    addStampRule(compiler, repoRoot);
    if (role.kind === "preview") awaitBuilds(compiler);
    else unwatchInCompiler(compiler, role.repoRoot);
  });
  Reflect.set(globalThis, NOT_HOOKED, warnUnlessHooked);
  if (!LAUNCHERS.test(process.argv[1] ?? "")) installPatches();
}
