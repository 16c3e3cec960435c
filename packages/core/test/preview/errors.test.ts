import { once } from "node:events";
import http from "node:http";
import { failedRequest } from "@clicksmith/protocol";
import { expect, onTestFinished, test } from "vitest";
import { withError } from "../../src/preview/errors.js";
import { withoutRepeatedOutput } from "../../src/preview/headless/faults.js";
import { Traffic } from "../../src/preview/headless/traffic.js";
import { readState } from "../../src/preview/report/capture.js";
import { requestPage } from "../../src/preview/request-page.js";

const SERVER = { root: "/copy", output: () => "Error: No database" };
const [A, B] = [failedRequest("GET /api/a"), failedRequest("GET /api/b")];
const listOf = (...errors) => errors.reduce((known, error) => withError(known, error, "/repo", SERVER), []);

test("each failed request is listed once, with the server's output, until it is over", () => {
  const [a, b] = [A, B].map((error) => ({ ...error, message: `${error.message}\nError: No database` }));
  expect(listOf(A, B, { ...A, alsoBefore: true }, null)).toEqual([{ ...a, alsoBefore: true }, b]);
  expect(listOf(A, B, { ...A, isOver: true }, { ...A, isOver: true })).toEqual([b]);
});

test("a page's state has every 500 of an API, whatever else has failed", async () => {
  const traffic = new Traffic("http://app.test");
  for (const url of ["http://app.test/api/a", "http://app.test/api/b", "http://api.test/c"])
    traffic.fail("GET", new URL(url), 500);
  const ask = async (name, message) => (name === "read" ? '{ "nodes": [], "styles": [] }' : { message });
  const { faults } = await readState(
    { traffic, ask, errors: [{ message: "Error: No database" }] },
    "/repo",
    SERVER,
  );
  expect(withoutRepeatedOutput(faults)).toEqual([
    { kind: "console", message: "Error: No database" },
    { kind: "request", message: `${A.message}\nError: No database` },
    B,
    { kind: "request", message: "GET http://api.test/c: 500" },
  ]);
});

test("the first page is asked for until the server no longer answers 503, as Nuxt does while it starts", async () => {
  const statuses = [503, 503, 500, 200];
  const server = http.createServer((_, response) => response.writeHead(statuses.shift()).end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  await requestPage(`http://127.0.0.1:${server.address().port}`, "http://app.test/", Date.now() + 60_000);
  expect(statuses).toEqual([200]);
});
