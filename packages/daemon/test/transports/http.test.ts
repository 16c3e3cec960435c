import { expect, test } from "vitest";
import { bareDaemon } from "../helpers/bare-daemon.js";

test.each([
  ["POST /capture", "{", 400, "BAD_REQUEST", /not JSON/],
  ["POST /capture", "[]", 400, "BAD_REQUEST", /not an object/],
  ["POST /capture", undefined, 400, "BAD_REQUEST", /app: expected object/],
  ["POST /apply/abc", { comit: false }, 400, "BAD_REQUEST", /"comit". Did you mean "commit"/],
  ["POST /run", { prompt: "true", execution: { base_ref: "main" } }, 400, "BAD_REQUEST", /"baseRef"/],
  ["POST /apply/abc", undefined, 404, "RUN_NOT_FOUND", /abc/],
  ["GET /run/..%2F..%2Ftoken/log", undefined, 400, "BAD_REQUEST", /runId/],
  ["GET /run/%zz", undefined, 400, "BAD_REQUEST", /url/],
  [`GET /run/${"a".repeat(200)}`, undefined, 400, "BAD_REQUEST", /./],
  ["DELETE /element/abc/first", undefined, 400, "BAD_REQUEST", /elementId/],
  ["GET /runs?limit=0", undefined, 400, "BAD_REQUEST", /limit/],
  ["GET /assets/..%2F..%2Findex.js", undefined, 404, "NOT_FOUND", /no file/],
  ["GET /nope", undefined, 404, "NOT_FOUND", /GET \/nope/],
])("%s with %j is refused with its cause", async (route, body, status, code, cause) => {
  const { refused } = await bareDaemon();
  expect(await refused(route, body)).toMatchObject({ status, code, error: expect.stringMatching(cause) });
});

test("a request past 16 MB is refused by name", async () => {
  const { refused } = await bareDaemon();
  expect(await refused("POST /run", { prompt: "x".repeat(17_000_000) })).toMatchObject({
    status: 413,
    error: expect.stringContaining("16 MB"),
  });
});

test("health tells a stranger only that the daemon is there", async () => {
  const { request, ok, root, url } = await bareDaemon();
  const { body } = await request("GET /health", undefined, { authorization: "" });
  expect(body).toEqual({
    ok: true,
    name: "clicksmith-daemon",
    version: expect.stringMatching(/^\d+\.\d+/),
    protocolVersion: 1,
  });
  expect(await ok("GET /health")).toMatchObject({
    host: "127.0.0.1",
    port: Number(new URL(url).port),
    repoRoot: root,
  });
});

test("a newer client's fields are ignored", async () => {
  const { run, ok } = await bareDaemon();
  const { runId } = await run("echo two > a.txt", { priority: "high" }, { labels: ["ui"] });
  expect(await ok(`POST /apply/${runId}`, { notify: true })).toMatchObject({ applied: true });
});
