import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { type FixtureResponse, LLMock } from "@copilotkit/aimock";

export type Reply =
  | { text: string; reasoning?: string }
  | { tool: string; input: object }
  | { status: number; message: string; times?: number; retryAfterSeconds?: number };

export interface ModelRequest {
  /** The request as it was sent. */
  body: string;
  model: string;
  headers: http.IncomingHttpHeaders;
  /** By `performance.now()` */
  at: number;
}

/**
 * A model on loopback that gives scripted replies in each vendor's format. aimock does that; the server in
 * front of it keeps the requests whole, since aimock's journal drops their images.
 */
export class FakeModel {
  /** The requests of the conversation itself. Those for a title or a choice of model are left out. */
  readonly requests: ModelRequest[] = [];
  /** All requests that would have cost money. */
  calls = 0;
  url = "";
  /** It refuses every WebSocket, as some proxies do. */
  readonly webSockets = { status: 403, refused: 0 };
  readonly #mock = new LLMock({ port: 0, host: "127.0.0.1", chunkSize: 8, logLevel: "silent" });
  readonly #front = http.createServer((request, response) => {
    this.#relay(request, response).catch(() => response.destroy());
  });
  #replies: Reply[] = [];

  static async start(): Promise<FakeModel> {
    const model = new FakeModel();
    model.#mock.addFixture({
      match: { predicate: () => true },
      // Codex makes no side calls, and puts the tools of its newer models elsewhere.
      response: ({ tools, model: name }) =>
        tools?.length || name.startsWith("gpt") ? model.#next() : { content: "A title" },
    });
    model.#front.on("upgrade", (_, socket) => {
      model.webSockets.refused++;
      const { status } = model.webSockets;
      socket.on("error", () => {});
      socket.end(`HTTP/1.1 ${status} ${http.STATUS_CODES[status]}\r\ncontent-length: 0\r\n\r\n`);
    });
    await model.#mock.start();
    await once(model.#front.listen(0, "127.0.0.1"), "listening");
    model.url = `http://127.0.0.1:${(model.#front.address() as AddressInfo).port}`;
    return model;
  }

  /** Replaces the script. A failure with no `times` repeats until the next script. After the last reply comes "Done.". */
  script(...replies: Reply[]): void {
    this.#replies = replies;
  }

  get lastRequest(): string {
    return this.requests.at(-1)?.body ?? "";
  }

  /** Refuses connections for as long as `work` takes. */
  async whileDown(work: () => Promise<void>): Promise<void> {
    await this.#stopListening();
    try {
      await work();
    } finally {
      await once(this.#front.listen(Number(new URL(this.url).port), "127.0.0.1"), "listening");
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#stopListening(), this.#mock.stop()]);
  }

  async #stopListening(): Promise<void> {
    this.#front.close().closeAllConnections();
    await once(this.#front, "close");
  }

  #next(): FixtureResponse {
    const reply = this.#replies[0] ?? { text: "Done." };
    if ("status" in reply) {
      const { times = Infinity } = reply;
      this.#replies.splice(0, 1, ...(times > 1 ? [{ ...reply, times: times - 1 }] : []));
      return { status: reply.status, error: { message: reply.message } };
    }
    this.#replies.shift();
    const usage = {
      input_tokens: 11,
      output_tokens: 7,
      prompt_tokens: 11,
      completion_tokens: 7,
      promptTokenCount: 11,
      candidatesTokenCount: 7,
    };
    if ("text" in reply) return { content: reply.text, reasoning: reply.reasoning, usage };
    return { toolCalls: [{ name: reply.tool, arguments: JSON.stringify(reply.input) }], usage };
  }

  async #relay(request: http.IncomingMessage, response: http.ServerResponse): Promise<void> {
    const at = performance.now();
    const body = await text(request);
    if (request.method === "POST") this.calls++;
    if (/"tools":\[\{|"model":"gpt/.test(body)) {
      const [, model = ""] = /models\/(.*):/.exec(request.url ?? "") ?? /"model":"(.*?)"/.exec(body) ?? [];
      this.requests.push({ body, model, headers: request.headers, at });
    }
    const [reply] = this.#replies;
    const answer = await fetch(this.#mock.url + request.url, {
      method: request.method,
      headers: { "content-type": "application/json" },
      body: body || undefined,
    });
    if (!answer.ok && reply && "status" in reply && reply.retryAfterSeconds)
      response.setHeader("retry-after", reply.retryAfterSeconds);
    response.writeHead(answer.status, { "content-type": answer.headers.get("content-type") ?? "text/plain" });
    // Codex names an MCP tool by a namespace and a name, which aimock has no field for.
    response.end((await answer.text()).replace(/"name":"(mcp__\w+)::/g, '"namespace":"$1","name":"'));
  }
}
