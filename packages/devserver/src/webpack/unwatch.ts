import { STATE_FOLDER } from "../gateway/state-folder.js";

/** What Rspack ignores when it is told nothing. */
const RSPACK_IGNORED = /[\\/](?:\.git|node_modules)[\\/]/;
const IN_STATE_FOLDER = new RegExp(`/\\${STATE_FOLDER}(?:/|$)`);

type Ignored = RegExp | string | string[] | ((file: string) => boolean);

export interface WebpackWatchOptions {
  ignored?: Ignored | undefined;
}

export interface ConfiguredCompiler {
  rspack?: unknown;
  options: { watchOptions?: WebpackWatchOptions };
}

export function unwatchInCompiler({ options, rspack }: ConfiguredCompiler, repoRoot: string): void {
  const ignored = options.watchOptions?.ignored ?? (rspack ? RSPACK_IGNORED : undefined);
  options.watchOptions = unwatchStateFolder({ ...options.watchOptions, ignored }, repoRoot);
}

/** Tailwind has webpack watch the whole project, so each line of a run's log would start a build. */
export function unwatchStateFolder(
  options: WebpackWatchOptions | undefined,
  repoRoot: string,
): WebpackWatchOptions {
  // A sandbox may lie in the state folder.
  if (repoRoot.includes(STATE_FOLDER)) return { ...options };
  return { ...options, ignored: withStateFolder(options?.ignored ?? []) };
}

function withStateFolder(ignored: Ignored): Ignored {
  if (typeof ignored === "function") return (file) => IN_STATE_FOLDER.test(file) || ignored(file);
  if (ignored instanceof RegExp)
    return new RegExp(`${ignored.source}|${IN_STATE_FOLDER.source}`, ignored.flags);
  return [ignored, `**/${STATE_FOLDER}`].flat();
}
