import Module from "node:module";
import { recordHooked } from "../node/hook-status.js";
import { addStampLoader, type NextConfig } from "./add-stamp-loader.js";
import { awaitTurbopack } from "./await-turbopack.js";

type LoadConfig = (phase: string, dir: string, options?: { rawConfig?: boolean }) => Promise<NextConfig>;
type Compiled = NodeJS.Module & { _compile: (code: string, file: string, ...rest: unknown[]) => unknown };

const CONFIG_MODULE = "/next/dist/server/config.js";
const TURBOPACK_MODULE = "/next/dist/server/dev/hot-reloader-turbopack.js";

/** Makes Next stamp the app with no edit to its config: every Next process gets that config from one function. */
export function hookNextConfig(repoRoot: string | undefined): void {
  const prototype = Module.prototype as Compiled;
  const compile = prototype._compile;
  prototype._compile = function (this: Compiled, code, file, ...rest) {
    const result = compile.call(this, code, file, ...rest);
    if (file.endsWith(CONFIG_MODULE)) wrapExports(this, repoRoot);
    if (file.endsWith(TURBOPACK_MODULE) && process.env.CLICKSMITH_PREVIEW_ROOT) awaitTurbopack(this);
    return result;
  };
}

function wrapExports(module: NodeJS.Module, repoRoot: string | undefined): void {
  const load: LoadConfig = module.exports.default;
  if (typeof load !== "function") return;
  const { version } = module.require("../../package.json") as { version: string };
  // Next caches its result.
  const amended = new WeakSet<NextConfig>();
  const loadWithStamps: LoadConfig = async (phase, dir, options) => {
    const config = await load(phase, dir, options);
    if (phase === "phase-development-server" && !options?.rawConfig && !amended.has(config)) {
      amended.add(config);
      recordHooked("Next");
      addStampLoader(config, version, repoRoot ?? dir);
    }
    return config;
  };
  // Its own exports are getters that cannot be replaced.
  module.exports = { ...module.exports, __esModule: true, default: loadWithStamps };
}
