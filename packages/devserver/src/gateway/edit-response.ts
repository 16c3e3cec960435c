import type { OutgoingHttpHeader, OutgoingHttpHeaders, ServerResponse } from "node:http";
import type { Transform } from "node:stream";
import zlib from "node:zlib";

/** Each method takes a chunk of the body, and returns the bytes that can be sent now. */
export interface BodyEdit {
  write(chunk: Buffer): Buffer;
  end(chunk: Buffer): Buffer | Promise<Buffer>;
}

const DECODERS: Record<string, (() => Transform) | undefined> = {
  gzip: zlib.createUnzip,
  deflate: zlib.createUnzip,
  br: zlib.createBrotliDecompress,
  zstd: Reflect.get(zlib, "createZstdDecompress"),
};
const NOTHING = Buffer.alloc(0);

/**
 * Edits a body as it is written, whoever writes it. `choose` runs when the headers are known and can still
 * be changed. An edited body goes out uncompressed.
 */
export function editResponse(response: ServerResponse, choose: () => BodyEdit | undefined): void {
  const writeHead = response.writeHead.bind(response);
  const write = response.write.bind(response);
  const end = response.end.bind(response);
  let edit: BodyEdit | undefined;
  let decoder: Transform | undefined;
  let isEnding = false;

  const finish = (rest: Buffer | Promise<Buffer>, done?: () => void): void => {
    if (rest instanceof Promise) void rest.then((bytes) => end(bytes, done));
    else end(rest, done);
  };

  response.writeHead = (status: number, ...rest: unknown[]) => {
    if (response.headersSent) return writeHead(status);
    response.statusCode = status;
    setHeaders(response, rest.find((argument) => typeof argument === "object") as OutgoingHttpHeaders);
    const encoding = String(response.getHeader("content-encoding") ?? "identity").toLowerCase();
    const chosen = encoding === "identity" || DECODERS[encoding] ? choose() : undefined;
    if (chosen) {
      edit = chosen;
      response.removeHeader("content-length");
      response.removeHeader("content-encoding");
      decoder = DECODERS[encoding]?.()
        .on("data", (chunk: Buffer) => write(chosen.write(chunk)))
        .on("end", () => finish(chosen.end(NOTHING)))
        .on("error", () => response.destroy());
    }
    return writeHead(status, typeof rest[0] === "string" ? rest[0] : undefined);
  };

  response.write = (...args: unknown[]) => {
    if (!response.headersSent) response.writeHead(response.statusCode);
    if (!edit) return Reflect.apply(write, response, args);
    const [chunk, done] = readArguments(args);
    if (!decoder) return write(edit.write(chunk), done);
    decoder.write(chunk, done);
    return true;
  };

  response.end = (...args: unknown[]) => {
    if (!response.headersSent) response.writeHead(response.statusCode);
    if (!edit || response.writableEnded) return Reflect.apply(end, response, args);
    if (isEnding) return response;
    isEnding = true;
    const [chunk, done] = readArguments(args);
    if (decoder) decoder.end(chunk, done);
    else finish(edit.end(chunk), done);
    return response;
  };
}

/** `writeHead` takes an object, pairs or a flat list, and in a list a name may repeat. */
function setHeaders(
  response: ServerResponse,
  headers: OutgoingHttpHeaders | unknown[] | null | undefined,
): void {
  const flat = Array.isArray(headers) && !Array.isArray(headers[0]);
  const pairs = (
    flat
      ? headers.flatMap((name, index) => (index % 2 === 0 ? [[name, headers[index + 1]]] : []))
      : Array.isArray(headers)
        ? headers
        : Object.entries(headers ?? {})
  ) as [string, OutgoingHttpHeader][];
  const values = new Map<string, string[]>();
  for (const [name, value] of pairs) {
    values.set(name.toLowerCase(), [
      ...(values.get(name.toLowerCase()) ?? []),
      ...[value].flat().map(String),
    ]);
  }
  for (const [name, all] of values) response.setHeader(name, all.length === 1 ? String(all[0]) : all);
}

function readArguments(args: unknown[]): [Buffer, (() => void) | undefined] {
  const [chunk, encoding] = args;
  const done = args.find((argument) => typeof argument === "function") as (() => void) | undefined;
  if (typeof chunk !== "string") return [chunk instanceof Uint8Array ? Buffer.from(chunk) : NOTHING, done];
  return [Buffer.from(chunk, typeof encoding === "string" ? (encoding as BufferEncoding) : "utf8"), done];
}
