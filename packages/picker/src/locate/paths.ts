import type { PickerConfig } from "@clicksmith/protocol";

const NOT_THE_USERS = /(?:^|\/)(?:node_modules|\.svelte-kit|\.next|\.nuxt)\/|\/__nextjs-internal-/;

/**
 * From a path in a framework's debug data, absolute or relative to the dev server's root, to the user's file in
 * the repository. Gives nothing for a library's file.
 */
export function repoFile(path: string, { repoRoot, appDir = "" }: PickerConfig): string | undefined {
  const parts: string[] = [];
  const file = slashed(path);
  const isAbsolute = /^(?:\/|[A-Za-z]:)/.test(file);
  const root = `${slashed(repoRoot ?? "\0").replace(/\/$/, "")}/`;
  if (isAbsolute && !file.startsWith(root)) return undefined;
  for (const part of (isAbsolute ? file.slice(root.length) : `${appDir}/${file}`).split("/")) {
    if (part === "..") {
      if (parts.pop() === undefined) return undefined;
    } else if (part && part !== ".") parts.push(part);
  }
  const relative = parts.join("/");
  return relative && !NOT_THE_USERS.test(relative) ? relative : undefined;
}

/** From a source map's entry, which is a URL, to a path that `repoFile` takes. */
export function pathOfSource(source: string): string {
  const [, scheme, rest = source] = /^([a-z][\w+.-]+):\/\/[^/]*(\/[^?]*)/.exec(source) ?? [];
  const path = scheme === "file" || scheme?.startsWith("http") ? decodeURIComponent(rest) : rest;
  if (!scheme || scheme === "file") return path;
  if (!scheme.startsWith("http")) return path.replace(/^\/(?:\[project\]\/|\([^)]*\)\/)?/, "");
  // Vite serves its root at its base, where its client is too, and other files under `@fs`.
  const client = document.querySelector<HTMLScriptElement>('script[src$="/@vite/client"]');
  const base = client ? new URL("..", client.src).pathname : "/";
  return path.slice(base.length).replace(/^@fs/, "");
}

function slashed(path: string): string {
  return path.replaceAll("\\", "/").replace(/^\/(?=[A-Za-z]:)/, "");
}
