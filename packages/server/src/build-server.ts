import type { IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import type { DaemonService } from "@clicksmith/core";
import { ClickSmithError, LIMITS } from "@clicksmith/protocol";
import Fastify, { type FastifyInstance } from "fastify";
import { answerFailure } from "./http/answer-failure.js";
import { addCors } from "./http/cors.js";
import { addMcpRoute } from "./http/mcp-route.js";
import { addOperationRoutes } from "./http/operation-routes.js";
import { addPanelRoutes } from "./http/panel-routes.js";
import { parseJson } from "./parse-json.js";
import { IncomingRequest } from "./socket/incoming-request.js";
import { addWebSocket } from "./socket/upgrade.js";

/** The daemon's HTTP and WebSocket server. Once it listens, clients can find it. */
export async function buildServer(service: DaemonService): Promise<FastifyInstance> {
  const app = Fastify({
    http: { IncomingMessage: IncomingRequest as typeof IncomingMessage },
    bodyLimit: LIMITS.requestBytes,
    forceCloseConnections: true,
    return503OnClosing: false,
    frameworkErrors: (error, _request, reply) => void answerFailure(service, error, reply),
    // zod checks every input, and Fastify's own compilers take longer to load than all the rest of it.
    schemaController: { compilersFactory: { buildValidator: unused, buildSerializer: unused } },
  });

  // The token keeps other sites out, so a body is parsed as JSON whatever its content type.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, async (_: unknown, body: Buffer) =>
    body.length === 0 ? undefined : parseJson(body, "body"),
  );
  app.setErrorHandler((error, _request, reply) => answerFailure(service, error, reply));
  app.setNotFoundHandler(({ method, url }) => {
    throw new ClickSmithError(
      "NOT_FOUND",
      `There is no route ${method} ${url.slice(0, 200)}. The protocol's reference lists them.`,
    );
  });

  addCors(app, service);
  addOperationRoutes(app, service);
  addMcpRoute(app, service);
  addPanelRoutes(app, service);
  addWebSocket(app, service);

  app.server.once("listening", () => {
    const { address, family, port } = app.server.address() as AddressInfo;
    service.publish(`http://${family === "IPv6" ? `[${address}]` : address}:${port}`);
  });
  service.stopRequested
    .then(() => service.close())
    .finally(() => app.close())
    .catch((error) => service.log.error("The daemon did not stop cleanly.", error));
  return app;
}

function unused(): never {
  throw new Error("Routes take their schemas from the table of operations.");
}
