import type { DaemonService } from "@clicksmith/core";
import { ClickSmithError, messageOf } from "@clicksmith/protocol";
import type { FastifyReply } from "fastify";
import { failureOf, statusOf, tooLarge } from "../failure.js";

export function answerFailure(service: DaemonService, error: unknown, reply: FastifyReply): FastifyReply {
  const failure = fromFastify(error) ?? failureOf(service, error);
  // Closing during the upload would reset the connection before the caller has read the error.
  if (failure.code === "TOO_LARGE") reply.removeHeader("connection");
  return reply.code(statusOf(failure)).type("application/json").send(failure.toBody());
}

function fromFastify(error: unknown): ClickSmithError | undefined {
  const { statusCode = 500 } = error as { statusCode?: number };
  if (statusCode === 413) return tooLarge("request");
  return statusCode < 500
    ? new ClickSmithError("BAD_REQUEST", `The request is not valid: ${messageOf(error)}.`)
    : undefined;
}
