import { once } from "node:events";
import http from "node:http";
import { DAEMON_NAME, PROTOCOL_VERSION } from "@clicksmith/protocol";
import { expect, onTestFinished, test } from "vitest";
import { DaemonClient } from "../src/index.js";

/** A server that gives one answer to everything. */
async function clientOf(answer: string) {
  const requests: http.IncomingMessage[] = [];
  const server = http.createServer((request, response) => {
    requests.push(request);
    response.end(answer);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const client = new DaemonClient({
    url: `ws://127.0.0.1:${server.address().port}/ws`,
    authHeader: "Bearer secret",
  });
  return { client, requests, server };
}

const healthOf = (protocolVersion: number) =>
  JSON.stringify({ ok: true, name: DAEMON_NAME, version: "9.9.9", protocolVersion });

test.each([
  [PROTOCOL_VERSION + 1, "Upgrade the client"],
  [PROTOCOL_VERSION - 1, "Upgrade the daemon"],
])("against protocol %i it says: %s", async (version, advice) => {
  const { client, requests } = await clientOf(healthOf(version));
  const mismatch = { code: "PROTOCOL_MISMATCH", message: expect.stringContaining(advice) };
  await expect(client.apply("r1")).rejects.toMatchObject(mismatch);
  await expect(client.connect()).rejects.toMatchObject(mismatch);
  expect(requests.map(({ url }) => url)).not.toContain("/apply/r1");

  await client.stop();
  expect(requests.at(-1).url).toBe("/stop");
});

test.each(["<html>", "{}", "null"])(
  "another program on the port, which answers %s, never sees the token",
  async (answer) => {
    const { client, requests } = await clientOf(answer);
    await expect(client.listRuns()).rejects.toMatchObject({ code: "NO_DAEMON" });
    expect(requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  },
);

test("with nothing on the port, calls fail with the address", async () => {
  const { client, server } = await clientOf("");
  await once(server.close(), "close");
  const failure = { code: "NO_DAEMON", message: expect.stringContaining(client.url) };
  await expect(client.health()).rejects.toMatchObject(failure);
  await expect(client.listAgents()).rejects.toMatchObject(failure);
});

test("an id cannot lead a call to another route", async () => {
  const { client, requests } = await clientOf(healthOf(PROTOCOL_VERSION));
  for (const id of ["", "..", undefined])
    await expect(client.discard(id)).rejects.toMatchObject({ code: "BAD_REQUEST" });
  await client.discard("../stop?x#");
  expect(requests.at(-1).url).toBe("/discard/..%2Fstop%3Fx%23");
});

test("an address that is none is refused at once", () => {
  expect(() => new DaemonClient({ url: "localhost:8722" })).toThrow("ws://127.0.0.1:8722/ws");
});
