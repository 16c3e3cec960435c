import { expect, test } from "vitest";
import { startServer } from "../server.js";

test.each([
  ["broken JSON", "{", /not JSON in UTF-8/],
  ["another encoding", Buffer.from('{"prompt":"é"}', "latin1"), /not JSON in UTF-8/],
  ["a list", "[]", /not an object/],
  ["a field of the wrong type", '{"prompt":5}', /prompt/],
])("a body with %s gets a 400 that names the cause", async (_, body, error) => {
  const { request, owner } = await startServer();
  expect(await request("POST /run", owner, body)).toMatchObject({
    status: 400,
    body: { code: "BAD_REQUEST", error: expect.stringMatching(error) },
  });
});

test("the path's id wins over the query's, and a file comes as text", async () => {
  const { request, run } = await startServer();
  const runId = await run("echo two > a.txt");
  expect((await request(`GET /run/${runId}?runId=other`)).body.runId).toBe(runId);
  expect((await request(`GET /run/${runId}/diff`)).body).toContain("-one\n+two");
  expect(await request("GET /run/other")).toMatchObject({ status: 404, body: { code: "RUN_NOT_FOUND" } });
  expect(await request("GET /nowhere")).toMatchObject({ status: 404, body: { code: "NOT_FOUND" } });
});
