import { authorize, type DaemonService } from "@clicksmith/core";
import type { FastifyInstance } from "fastify";
import { callerOf } from "../access.js";

export function addMcpRoute(app: FastifyInstance, service: DaemonService): void {
  app.route({
    method: ["GET", "POST", "DELETE"],
    url: "/mcp/agents",
    // Whoever may list agents may connect. Each tool is then authorized as the operation that it calls.
    onRequest: async (request) => authorize("listAgents", callerOf(service, request.raw)),
    handler: async ({ raw, body }, reply) => {
      const { handleAgentMcp } = await import("@clicksmith/mcp/agents");
      reply.hijack();
      for (const [name, value = ""] of Object.entries(reply.getHeaders())) reply.raw.setHeader(name, value);
      await handleAgentMcp(service, callerOf(service, raw), raw, reply.raw, body);
    },
  });
}
