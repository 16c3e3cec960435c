import { STATE_FOLDER } from "../gateway/state-folder.js";

export interface WebpackWatchOptions {
  ignored?: RegExp | string | string[] | undefined;
}

/** Tailwind has webpack watch the whole project, so each line of a run's log would start a build. */
export function unwatchStateFolder(
  options: WebpackWatchOptions | undefined,
  repoRoot: string,
): WebpackWatchOptions {
  // A sandbox may lie in the state folder.
  if (repoRoot.includes(STATE_FOLDER)) return { ...options };
  const ignored = options?.ignored ?? [];
  return {
    ...options,
    ignored:
      ignored instanceof RegExp
        ? new RegExp(`${ignored.source}|/\\${STATE_FOLDER}(?:/|$)`, ignored.flags)
        : [ignored, `**/${STATE_FOLDER}`].flat(),
  };
}
