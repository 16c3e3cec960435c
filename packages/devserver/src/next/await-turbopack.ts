import { isUtf8 } from "node:buffer";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { setWrittenCheck } from "../node/written.js";

const WATCHER_MS = 30_000;
/** For what cannot be asked: a folder's listing, and a file that is no text. */
const REST_MS = 200;

interface Project {
  /** The file as Turbopack last read it. It rejects for one that is missing or is not UTF-8. */
  getSourceForAsset(file: string): Promise<string | null>;
}

interface HotReloaderOptions {
  dir: string;
  nextConfig: {
    turbopack?: { root?: string };
    experimental: { turbo?: { root?: string } };
    outputFileTracingRoot?: string;
  };
}

type CreateHotReloader = (
  options: HotReloaderOptions,
  ...rest: unknown[]
) => Promise<{ turbopackProject?: Project }>;

/** On a second server, says when Turbopack has noticed the daemon's files. From then on, a request waits for the build. */
export function awaitTurbopack(module: NodeJS.Module): void {
  const create: CreateHotReloader = module.exports.createHotReloaderTurbopack;
  const createAndWatch: CreateHotReloader = async (options, ...rest) => {
    const hotReloader = await create(options, ...rest);
    const { turbopackProject: project } = hotReloader;
    const { turbopack, experimental, outputFileTracingRoot } = options.nextConfig;
    const root = (turbopack ?? experimental.turbo)?.root || outputFileTracingRoot || options.dir;
    if (project) setWrittenCheck(({ files }) => untilNoticed(project, root, files));
    return hotReloader;
  };
  module.exports = { ...module.exports, __esModule: true, createHotReloaderTurbopack: createAndWatch };
}

async function untilNoticed(project: Project, root: string, files: string[]): Promise<boolean> {
  const deadline = Date.now() + WATCHER_MS;
  const resting = sleep(REST_MS);
  for (const file of files) {
    const name = path.relative(root, file);
    if (name.startsWith("../")) continue;
    const bytes = await fs.promises.readFile(file).catch(() => undefined);
    const text = bytes && isUtf8(bytes) ? bytes.toString() : null;
    while ((await project.getSourceForAsset(name).catch(() => null)) !== text) {
      if (Date.now() > deadline) return false;
      await sleep(10);
    }
  }
  await resting;
  return true;
}
