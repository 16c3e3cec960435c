import { fileURLToPath } from "node:url";
import { STAMP_LOADER } from "../files.js";
import { awaitBuilds } from "../webpack/await-builds.js";
import { unwatchStateFolder, type WebpackWatchOptions } from "../webpack/unwatch.js";

interface WebpackConfig {
  module: { rules: unknown[] };
  plugins: unknown[];
  watchOptions?: WebpackWatchOptions;
}

interface Turbopack {
  rules?: Record<string, unknown>;
}

export interface NextConfig {
  webpack?: ((config: WebpackConfig, context: unknown) => WebpackConfig) | null;
  turbopack?: Turbopack;
  experimental?: { turbo?: Turbopack };
}

/** Adds the loader for the bundler that Next has chosen. */
export function addStampLoader(config: NextConfig, version: string, repoRoot: string): void {
  const loader = { loader: fileURLToPath(STAMP_LOADER), options: { repoRoot, jsx: "react" } };
  const [major = 0, minor = 0] = version.split(".").map(Number);

  // Next 16 refuses a `webpack` with no `turbopack`, and older ones warn of it.
  if (!process.env.TURBOPACK) {
    const own = config.webpack;
    config.webpack = (given, context) => {
      const result = own ? own(given, context) : given;
      // The last rule runs first.
      result.module.rules.push({
        test: /\.(?:[jt]sx|m?js)$/,
        exclude: /node_modules/,
        enforce: "pre",
        use: [loader],
      });
      if (process.env.CLICKSMITH_PREVIEW_ROOT) result.plugins.push({ apply: awaitBuilds });
      result.watchOptions = unwatchStateFolder(result.watchOptions, repoRoot);
      return result;
    };
    return;
  }

  const hasConditions = major >= 16;
  const turbopack =
    hasConditions || (major === 15 && minor >= 3)
      ? (config.turbopack ??= {})
      : ((config.experimental ??= {}).turbo ??= {});
  const rule = hasConditions
    ? { loaders: [loader], condition: { all: [{ not: "foreign" }, { content: /<\/[\w>]|\/>/ }] } }
    : { foreign: false, default: { loaders: [loader] } };
  // A pattern that the user's own rules are unlikely to have.
  turbopack.rules = { "*.{tsx,jsx,js}": rule, ...turbopack.rules };
}
