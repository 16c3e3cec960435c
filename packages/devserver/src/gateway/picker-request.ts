import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";

/** Answers a POST of JSON from the picker. Another site cannot send JSON without asking first, and no answer here allows it. */
export function answerPicker(
  request: IncomingMessage,
  response: ServerResponse,
  maxBytes: number,
  answer: (body: unknown) => Promise<object>,
): void {
  const isFromPicker = request.method === "POST" && request.headers["content-type"] === "application/json";
  if (!isFromPicker || !(Number(request.headers["content-length"]) <= maxBytes))
    return void response.writeHead(400).end();
  json(request)
    .then(answer)
    .then(
      (body) => response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(body)),
      () => response.writeHead(400).end(),
    );
}
