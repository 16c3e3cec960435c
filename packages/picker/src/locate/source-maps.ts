import { FlattenMap, originalPositionFor, sourceContentFor, type TraceMap } from "@jridgewell/trace-mapping";

export interface Original {
  /** A URL */
  source: string;
  line: number;
  column: number;
  /** The source's text, where the map has it. */
  lines: string[];
}

const TIMEOUT_MS = 10_000;
/** Next gives a rebuilt chunk its old address, so a map is good only for one spell of picking. */
const KEEP_MS = 2000;

const maps = new Map<string, Promise<TraceMap | undefined>>();

export async function originalOf(url: string, line: number, column: number): Promise<Original | undefined> {
  // React wraps a server frame's address, as in `about://React/Server/file:///app/chunk.js?12`.
  const script = /^(?:about|rsc):\/\/React\/[^/]+\/(.*)\?\d+$/.exec(url)?.[1];
  const map = await mapOf(script ? decodeURI(script) : url);
  const position = map && originalPositionFor(map, { line, column });
  if (!map || !position || position.source === null) return undefined;
  return {
    ...position,
    source: position.source,
    lines: sourceContentFor(map, position.source)?.split("\n") ?? [],
  };
}

function mapOf(script: string): Promise<TraceMap | undefined> {
  const known = maps.get(script);
  if (known) return known;
  const map = fetchMap(script)
    .catch(() => undefined)
    .finally(() => setTimeout(() => maps.delete(script), KEEP_MS));
  maps.set(script, map);
  return map;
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
  return new FlattenMap(await fetchText(href), href);
}

async function fetchText(url: string): Promise<string> {
  return (await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) })).text();
}
