import fs from "node:fs/promises";
import type { Options } from "tsup";

/**
 * Fastify loads these as it starts, for TLS, HTTP/2 and plugins' versions. The daemon uses none of them,
 * and they are a twentieth of its start.
 */
export const trimFastify: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "trim-fastify",
  setup(build) {
    build.onLoad({ filter: /[\\/]fastify[\\/]lib[\\/](server|plugin-utils)\.js$/ }, async ({ path }) => ({
      contents: (await fs.readFile(path, "utf8")).replace(
        /require\('(node:https|node:http2|semver)'\)/g,
        "undefined",
      ),
    }));
  },
};
