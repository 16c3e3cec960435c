import { once } from "node:events";
import http from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { ReadOnlyProxy } from "../../src/preview/headless/proxy.js";

async function start(answer: http.RequestListener) {
  const copy = http.createServer(answer).listen(0, "127.0.0.1");
  await once(copy, "listening");
  const copies = new Map([[80, new URL(`http://127.0.0.1:${copy.address().port}`)]]);
  const proxy = new ReadOnlyProxy({ app: new URL("http://app.test"), copies });
  const [host, port] = (await proxy.listen()).split(":");
  onTestFinished(() => {
    proxy.close();
    copy.close();
  });
  const get = async (path) => (await once(http.get({ host, port, path, agent: false }), "response"))[0];
  return { proxy, get };
}

test("a read is repeated when the server closes the connection that it reuses", async () => {
  const used = new WeakSet();
  const { proxy, get } = await start(({ socket, url }, response) => {
    if (used.has(socket)) return socket.destroy();
    used.add(socket);
    return response.end(url);
  });
  for (const path of ["/a", "/b", "/c"]) expect(await text(await get(`http://app.test${path}`))).toBe(path);
  expect([...proxy.traffic.failed]).toEqual([]);
});

test("a request that is not in a proxy's form, as a website could cause, goes nowhere", async () => {
  const { get } = await start((_, response) => response.end());
  expect((await get("/")).statusCode).toBe(400);
});

test("with the login shared, the app's own files load from a folder of any name", async () => {
  const { proxy, get } = await start((_, response) => response.end());
  proxy.guardsLogin = true;
  const files = [
    "/src/components/Logout/index.tsx",
    "/src/ui/Refresh/Refresh.vue?vue&type=style",
    "/src/logout/texts.json?import",
    "/_next/static/chunks/app/logout/page.js",
  ];
  const ending = ["/logout?next=/a.js", "/auth/logout/all.json", "/api/refresh?import"];
  for (const path of [...files, ...ending]) await text(await get(`http://app.test${path}`));
  expect([...proxy.traffic.held]).toEqual(ending.map((path) => `GET ${path.split("?")[0]}`));
});
