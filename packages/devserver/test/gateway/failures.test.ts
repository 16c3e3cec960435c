import { EventEmitter, once } from "node:events";
import http from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { Failures } from "../../src/gateway/handover/failures.js";

/** Each server answers a path with its entry in `statuses`, or else with 200. */
async function start(statuses: { own: object; second: object }) {
  const servers = {};
  for (const side of ["own", "second"]) {
    const server = http.createServer(({ url }, response) =>
      response.writeHead(statuses[side][url] ?? 200).end(),
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    servers[side] = { url: `http://127.0.0.1:${server.address().port}`, root: "/app", headers: {} };
  }
  const reports = [];
  const failures = new Failures(
    { repoRoot: "/app", appRoot: "/app" },
    () => servers,
    (error) => reports.push(error),
  );
  const answer = (method: string, url: string, statusCode: number, note = "noteRequest") => {
    const response = Object.assign(new EventEmitter(), { statusCode });
    failures[note]({ method, url }, response);
    response.emit("finish");
  };
  return { reports, answer };
}

const failed = (request: string, more = {}) => ({
  kind: "request",
  message: `${request} was answered with status 500.`,
  ...more,
});

test("a lasting 500 is a failed request, known if Before has it too, and a starting server's 503 is none", async () => {
  const second = { "/": 503, "/api/new": 500, "/api/old?q=1": 500 };
  const { reports, answer } = await start({ own: { "/api/old?q=1": 500 }, second });
  answer("POST", "/starting", 503);
  answer("GET", "/once", 500);
  for (const [url, status] of Object.entries(second)) answer("GET", url, status);
  await expect
    .poll(() => reports)
    .toEqual([failed("GET /api/new"), failed("GET /api/old"), failed("GET /api/old", { alsoBefore: true })]);
});

test("a failure is taken back once each of its requests succeeds", async () => {
  const { reports, answer } = await start({ own: {}, second: {} });
  answer("POST", "/save?a", 500, "noteOwnRequest");
  answer("POST", "/save?a", 500);
  answer("POST", "/save?b", 500);
  answer("POST", "/save?a", 200);
  answer("POST", "/save?b", 502);
  expect(reports).toEqual([failed("POST /save", { alsoBefore: true }), failed("POST /save")]);
  answer("POST", "/save?b", 200);
  expect(reports.slice(2)).toEqual([failed("POST /save", { isOver: true })]);
});
