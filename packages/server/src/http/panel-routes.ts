import fs from "node:fs/promises";
import path from "node:path";
import type { DaemonService } from "@clicksmith/core";
import { ClickSmithError } from "@clicksmith/protocol";
import type { FastifyInstance, FastifyReply } from "fastify";
import { explainWrongPort } from "../access.js";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};
const POLICY =
  "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'";

/** The panel's files. They hold no secret, so they need no credential. */
export function addPanelRoutes(app: FastifyInstance, service: DaemonService): void {
  const send = async (reply: FastifyReply, file: string): Promise<Buffer> => {
    const type = TYPES[path.extname(file)];
    const bytes =
      type && (await fs.readFile(path.join(service.config.panelDir, file)).catch(() => undefined));
    if (!bytes)
      throw new ClickSmithError(
        "NOT_FOUND",
        `The panel has no file ${JSON.stringify(file)}. Reload the page.`,
      );
    reply.type(type);
    return bytes;
  };
  const page = async (reply: FastifyReply, framedBy = "'none'"): Promise<Buffer | string> => {
    const problem = await explainWrongPort(service, reply.request.raw);
    if (problem) {
      reply.code(403).type("text/plain; charset=utf-8");
      return problem;
    }
    reply.headers({
      "content-security-policy": `${POLICY}; frame-ancestors ${framedBy}`,
      "referrer-policy": "no-referrer",
      // An app that sets Cross-Origin-Embedder-Policy may frame only pages that send these two.
      "cross-origin-embedder-policy": "require-corp",
      "cross-origin-resource-policy": "cross-origin",
    });
    return send(reply, "index.html");
  };

  app.get("/", (_, reply) => page(reply));
  app.get("/pair", (_, reply) => page(reply));
  app.get<{ Querystring: { origin?: string } }>("/panel", ({ query: { origin = "" }, headers }, reply) =>
    page(reply, service.isPaired(origin) ? ancestorSource(origin, headers.referer) : undefined),
  );
  app.get<{ Params: { file: string } }>("/assets/:file", async ({ params }, reply) => {
    const bytes = await send(reply, path.join("assets", path.basename(params.file)));
    // Each file's name holds a hash of its content.
    reply.header("cache-control", "max-age=31536000, immutable");
    return bytes;
  });
}

/**
 * A Content-Security-Policy cannot name an IPv6 address. Such an app is allowed by its port alone, and only
 * when the browser says that the request came from it.
 */
function ancestorSource(origin: string, referer = ""): string | undefined {
  const [, scheme, port = ""] = /^(https?):\/\/\[.*\](:\d+)?$/.exec(origin) ?? [];
  if (!scheme) return origin;
  return referer.startsWith(`${origin}/`) ? `${scheme}://*${port}` : undefined;
}
