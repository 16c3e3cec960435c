import { once } from "node:events";
import http from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { forward } from "../../src/gateway/forward.js";

async function listen(answer) {
  const server = http.createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

test("no request fails, or arrives twice, because the server closed an idle connection", async () => {
  const [used, posted] = [new WeakSet(), []];
  const target = await listen(async (request, response) => {
    if (request.method === "POST") posted.push(await text(request));
    if (used.has(request.socket)) return request.socket.destroy();
    used.add(request.socket);
    return response.end(request.url);
  });
  const front = await listen((request, response) => forward(request, response, target, { cache: false }));
  for (const [path, body] of [["/a"], ["/b"], ["/c"], ["/d", "one"], ["/e", "two"]]) {
    const answer = await fetch(front + path, body ? { method: "POST", body } : {});
    expect([answer.status, await answer.text()]).toEqual([200, path]);
  }
  expect(posted).toEqual(["one", "two"]);
});
