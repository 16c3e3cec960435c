import type { DaemonService } from "@clicksmith/core";
import type { FastifyInstance } from "fastify";
import { checkHostAndOrigin } from "../access.js";

/** Checks every request's Host and Origin, and sends CORS headers to the origins that pass. */
export function addCors(app: FastifyInstance, service: DaemonService): void {
  app.addHook("onRequest", async (request, reply) => {
    reply.headers({ "x-content-type-options": "nosniff", "cache-control": "no-store" });
    const { origin } = request.headers;
    await checkHostAndOrigin(service, request.raw);
    if (origin) reply.headers({ "access-control-allow-origin": origin, vary: "Origin" });
  });

  app.options("*", (_, reply) =>
    reply
      .code(204)
      .headers({
        "access-control-allow-methods": "GET, POST, PATCH, DELETE",
        "access-control-allow-headers": "authorization, content-type, mcp-protocol-version",
        "access-control-max-age": "600",
      })
      .send(),
  );
}
