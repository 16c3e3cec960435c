import { FlattenMap, type SectionedSourceMap, type TraceMap } from "@jridgewell/trace-mapping";

const TIMEOUT_MS = 10_000;

const maps = new Map<string, Promise<TraceMap | undefined>>();

/** The map of the script that a stack frame names. */
export function sourceMapOf(url: string): Promise<TraceMap | undefined> {
  // React wraps a server frame's address, as in `about://React/Server/file:///app/chunk.js?12`.
  const wrapped = /^(?:about|rsc):\/\/React\/[^/]+\/(.*)\?\d+$/.exec(url)?.[1];
  const script = wrapped ? decodeURI(wrapped) : url;
  const known = maps.get(script);
  if (known) return known;
  const map = fetchMap(script).catch(() => undefined);
  maps.set(script, map);
  return map;
}

/** Next gives a rebuilt chunk its old address, so a map cannot be kept for long. */
export function forgetSourceMaps(): void {
  maps.clear();
}

async function fetchMap(script: string): Promise<TraceMap | undefined> {
  // Next's own way to the maps of scripts that the browser cannot fetch. React's developer tools use it too.
  if (!script.startsWith("http"))
    return new FlattenMap(await fetchText(`/__nextjs_source-map?filename=${encodeURIComponent(script)}`));
  if (!script.startsWith(`${location.origin}/`)) return undefined;
  const link = [...(await fetchText(script)).matchAll(/^\/\/# sourceMappingURL=(\S+)/gm)].at(-1)?.[1];
  if (!link) return undefined;
  // A CSP's `connect-src` would forbid fetching a data URL.
  const [, base64] = /^data:.*?;base64,(.*)/.exec(link) ?? [];
  if (base64)
    return new FlattenMap(
      new TextDecoder().decode(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))),
      script,
    );
  const { href } = new URL(link, script);
  return new FlattenMap(forHotModule(JSON.parse(await fetchText(href)), script), href);
}

/** Turbopack runs a hot-reloaded module alone, as `chunk.js?id=<module>`, laid out as the first of a chunk is. */
function forHotModule(map: SectionedSourceMap, script: string): SectionedSourceMap {
  const id = new URL(script).searchParams.get("id");
  const file = id && /^\[project\](\/.*?) \[/.exec(decodeURIComponent(id))?.[1];
  const [first] = file ? map.sections : [];
  if (!file || !first) return map;
  const own = map.sections.filter(
    (section) => "sources" in section.map && decodeURIComponent(section.map.sources[0] ?? "").endsWith(file),
  );
  return { ...map, sections: own.slice(0, 1).map((section) => ({ ...section, offset: first.offset })) };
}

async function fetchText(url: string): Promise<string> {
  return (await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) })).text();
}
