import type { DaemonService } from "@clicksmith/core";
import { ClickSmithError, messageOf } from "@clicksmith/protocol";
import type { FastifyReply } from "fastify";
import { refusalOf, statusOf, tooLarge } from "../refusal.js";

export function answerFailure(service: DaemonService, error: unknown, reply: FastifyReply): FastifyReply {
  const refusal = fromFastify(error) ?? refusalOf(service, error);
  // Closing while the body still comes would reset the connection before the caller has read why.
  if (refusal.code === "TOO_LARGE") reply.removeHeader("connection");
  return reply.code(statusOf(refusal)).type("application/json").send(refusal.toBody());
}

function fromFastify(error: unknown): ClickSmithError | undefined {
  const { statusCode = 500 } = error as { statusCode?: number };
  if (statusCode === 413) return tooLarge("request");
  return statusCode < 500
    ? new ClickSmithError("BAD_REQUEST", `The request is not valid: ${messageOf(error)}.`)
    : undefined;
}
