import { expect, test } from "vitest";
import { startServer } from "../server.js";

test.each([
  ["http://localhost:5173", "http://localhost:5173", "", "http://localhost:5173"],
  ["http://localhost:5173", "http://localhost:5174", "", "'none'"],
  ["http://[::1]:5173", "http://[::1]:5173", "http://[::1]:5173/", "http://*:5173"],
  ["http://[::1]:5173", "http://[::1]:5173", "http://site.example:5173/", "'none'"],
  ["http://[::1]:5173", "http://[::1]:5173", "", "'none'"],
])(
  "paired with %s, the panel for %s with the referrer %j may be framed by %s",
  async (appUrl, origin, referer, source) => {
    const { service, request } = await startServer();
    const { url } = await service.createPairingCode({ appUrl });
    await service.pair({ code: new URL(url).hash.slice(1) });
    const { headers } = await request(`GET /panel?origin=${encodeURIComponent(origin)}`, { referer });
    expect(headers["content-security-policy"].split("frame-ancestors ")[1]).toBe(source);
  },
);

test("only the panel's assets are served", async () => {
  const { request } = await startServer();
  expect(await request("GET /assets/app.js", {})).toMatchObject({ status: 200, body: "1" });
  expect((await request("GET /assets/..%2Fprivate.js", {})).status).toBe(404);
});
