import { authorize, type DaemonService } from "@clicksmith/core";
import { type Operation, type OperationName, operations } from "@clicksmith/protocol";
import type { FastifyInstance } from "fastify";
import { callerOf } from "../access.js";

type Fields = Record<string, unknown>;

/** Adds a route for each operation that has an `http` entry. */
export function addOperationRoutes(app: FastifyInstance, service: DaemonService): void {
  for (const [name, { http, output }] of Object.entries(operations) as [OperationName, Operation][]) {
    const [method, url] = http?.split(" ") ?? [];
    if (!method || !url) continue;
    app.route<{ Params: Fields; Querystring: Fields; Body: Fields }>({
      method,
      url,
      // Tools that wait for a server ask with HEAD. No other route needs one, and each route slows the start.
      exposeHeadRoute: name === "health",
      // Before the body is read, so that a caller with no credential cannot make the daemon parse 16 MB.
      onRequest: async (request) => authorize(name, callerOf(service, request.raw)),
      handler: async ({ raw, query, body, params }, reply) => {
        const gone = new AbortController();
        reply.raw.once("close", () => reply.raw.writableEnded || gone.abort());
        const result = await service.call(
          name,
          { ...query, ...body, ...params },
          { caller: callerOf(service, raw), signal: gone.signal },
        );
        if (typeof output === "string") reply.type(`${output}; charset=utf-8`);
        return result;
      },
    });
  }
}
