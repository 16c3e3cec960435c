import { expect, test } from "vitest";
import { startServer } from "./server.js";

test.each([
  [{ host: "rebound.example" }, "FORBIDDEN_HOST"],
  [{ host: "localhost.example:80" }, "FORBIDDEN_HOST"],
  [{ origin: "https://site.example" }, "FORBIDDEN_ORIGIN"],
  [{ origin: "http://localhost:1" }, "FORBIDDEN_ORIGIN"],
  [{ origin: "null" }, "FORBIDDEN_ORIGIN"],
])("%j is refused, even with the owner's token", async (headers, code) => {
  const { request, owner } = await startServer();
  const answer = await request("GET /runs", { ...owner, ...headers });
  expect(answer).toMatchObject({ status: 403, body: { code } });
  expect(answer.headers).not.toHaveProperty("access-control-allow-origin");
});

test("the credential decides what may be called", async () => {
  const { service, request, connect } = await startServer();
  const { credential } = await service.getDevServerCredential({});
  const statusWith = async (token: string) =>
    (await request("GET /runs", { authorization: `bearer ${token}` })).status;
  expect(await Promise.all([service.config.token, credential, "wrong"].map(statusWith))).toEqual([
    200, 403, 401,
  ]);
  expect((await request("GET /health", {})).status).toBe(200);
  await expect(connect("wrong")).rejects.toThrow("401");
});
