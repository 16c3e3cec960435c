// Vite puts absolute paths in addresses, and in the ids by which a page finds a component or a style to replace.
// Next puts them in source maps. So the page is shown the second server's folder under the project's own path.
import type { IncomingMessage, ServerResponse } from "node:http";
import { type BodyEdit, editResponse } from "../edit-response.js";

const HAS_PATHS = /^(?:text\/(?:html|css|javascript)|application\/javascript)/i;
const SOURCE_MAP = /\.map(?:$|\?)|\/__nextjs_source-map\?/;

export function isForSourceMap({ url = "" }: IncomingMessage): boolean {
  return SOURCE_MAP.test(url);
}

/** Next names a server's script in the query, and a page may hold stacks from either server. */
export function moveScriptName(request: IncomingMessage, from: string, to: string): void {
  request.url = request.url?.replace(encodeURIComponent(`${from}/`), encodeURIComponent(`${to}/`));
}

export function showOwnPaths(
  request: IncomingMessage,
  response: ServerResponse,
  own: string,
  second: string,
): void {
  // A root such as `/app` could be the start of any URL.
  const prefix = own.lastIndexOf("/") > 0 ? "" : "/@fs";
  request.url = request.url?.replaceAll(`${prefix}${encodeURI(own)}/`, `${prefix}${encodeURI(second)}/`);
  request.headers["accept-encoding"] = "identity";
  editResponse(response, () =>
    isForSourceMap(request) || HAS_PATHS.test(String(response.getHeader("content-type")))
      ? replacing(`${second}/`, `${own}/`)
      : undefined,
  );
}

/** Holds back only a chunk's end that may be the start of a match. */
export function replacing(from: string, to: string): BodyEdit {
  const [needle, replacement] = [from, to].map((text) => Buffer.from(text).toString("latin1")) as [
    string,
    string,
  ];
  let held = "";
  const edit = (chunk: Buffer, isLast: boolean): Buffer => {
    const parts = (held + chunk.toString("latin1")).split(needle);
    const tail = parts.pop() ?? "";
    let cut = isLast ? tail.length : Math.max(0, tail.length - needle.length + 1);
    while (!needle.startsWith(tail.slice(cut))) cut++;
    held = tail.slice(cut);
    return Buffer.from([...parts, tail.slice(0, cut)].join(replacement), "latin1");
  };
  return { write: (chunk) => edit(chunk, false), end: (chunk) => edit(chunk, true) };
}
