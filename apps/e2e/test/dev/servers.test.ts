import { once } from "node:events";
import net from "node:net";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import WebSocket from "ws";
import { launchChromium } from "../../src/support/chromium.js";
import { Cli } from "../../src/support/cli.js";
import { configureWriter, type DevSession, OFFLINE_ENV, startDev } from "../../src/support/dev-session.js";
import { createFixtureApp } from "../../src/support/fixture-app.js";

const AS_PAGE = { headers: { accept: "text/html" }, redirect: "manual" } as const;
const BOOT = /<script defer src="\/__clicksmith\/boot\.js"[^>]*><\/script>/g;

const isListening = (port: number) => {
  const socket = net.connect(port, "localhost");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
};

describe.each([
  ["a Node server", () => ({})],
  ["a server behind the proxy", (port: number) => ({ devCommand: `./serve.sh --port ${port}` })],
])("%s", (_, settings) => {
  let dev: DevSession;
  const get = (path: string, options: RequestInit = AS_PAGE) =>
    fetch(`http://localhost:${dev.port}${path}`, options);

  beforeAll(async () => {
    const app = await createFixtureApp("server");
    configureWriter(app, settings(app.port));

    dev = await startDev(app, [], { CLICKSMITH_TOKEN: "owners-token" });
  });
  afterAll(() => dev?.stop());

  test("keeps its address, and its pages get the picker, compressed or not", async () => {
    const asData = await (await get("/", {})).text();
    expect(asData).not.toMatch(BOOT);
    for (const path of ["/", "/gzip"]) {
      const page = await (await get(path)).text();
      expect(page.match(BOOT)).toHaveLength(1);
      expect(page.replace(BOOT, "").replace(/ data-loc="[^"]*"/g, "")).toBe(asData);
    }
  });

  test("a page that is a file of the repository is stamped", async () => {
    expect(await (await get("/")).text()).toContain('<h1 data-loc="page.html:8:4"');
  });

  test("streams", async () => {
    const reader = (await get("/stream")).body!.pipeThrough(new TextDecoderStream()).getReader();
    let text = "";
    while (!text.includes("First")) text += (await reader.read()).value;
    expect(text).toMatch(BOOT);
    await get("/finish");
    expect((await reader.read()).value).toContain("Last");
  });

  test("keeps cookies, redirects and WebSockets", async () => {
    const login = await get("/login");
    expect(login.headers.getSetCookie()).toEqual(["user=tester; HttpOnly", "theme=dark"]);
    expect(new URL(login.headers.get("location")!, login.url).href).toBe(
      `http://localhost:${dev.port}/?welcome`,
    );

    const socket = new WebSocket(`ws://localhost:${dev.port}/reload`);
    await once(socket, "open");
    socket.send("hi");
    expect(String(await once(socket, "message"))).toContain("echo hi");
    socket.close();
  });

  test("neither the server nor its page is given a credential", async () => {
    const { credential } = await dev.client.getDevServerCredential();
    const echo = await (await get("/echo")).text();
    const boot = await (await get("/__clicksmith/boot.js")).text();
    expect(JSON.parse(echo).headers.host).toBe(`localhost:${dev.port}`);
    expect(boot).toContain(`http://localhost:${new URL(dev.daemonUrl).port}/panel`);
    for (const secret of ["owners-token", credential]) expect(echo + boot).not.toContain(secret);
    expect((await get("/__clicksmith/..%2Findex.js")).status).toBe(404);
  });

  test("shows a run through a second server, under a policy that allows nothing", async () => {
    const browser = await launchChromium();
    try {
      const page = await dev.open(browser);
      const html = await (await get("/", {})).text();
      const runId = await dev.change({ "page.html": html.replace("Hello", "Changed") });
      expect(await dev.client.startPreview(runId)).toMatchObject({
        kind: "server",
        url: `http://localhost:${dev.port}/`,
      });
      await page.getByRole("heading", { name: "Changed" }).waitFor();
      await page.getByRole("group", { name: "ClickSmith preview" }).waitFor();
      expect((await get("/login")).headers.get("location")).toBe("/?welcome");

      await dev.change({ "server.js": "throw new Error('No such luck')" }, runId);
      await page.getByRole("heading", { name: "Hello" }).waitFor();
      await expect(dev.client.startPreview(runId)).rejects.toThrow(/ended as it started[^]*No such luck/);

      await dev.client.startPreview(runId, { turn: 1 });
      await page.getByRole("heading", { name: "Changed" }).waitFor();
      const { source } = await dev.client.getPreviewSource();
      await dev.client.discard(runId);
      await page.getByRole("heading", { name: "Hello" }).waitFor();
      await expect.poll(() => isListening(Number(new URL(source!.server!.url).port))).toBe(false);
    } finally {
      await browser.close();
    }
  });

  test("Ctrl-C ends the server and the daemon", async () => {
    expect(await dev.stop()).toBe(0);
    expect(await isListening(dev.port)).toBe(false);
    expect(await isListening(Number(new URL(dev.daemonUrl).port))).toBe(false);
  });
});

test("a daemon that was there before stays, and the preview ends with the dev server", async () => {
  const app = await createFixtureApp("server");
  configureWriter(app);
  const cli = new Cli(app.root);
  const client = await cli.client();
  try {
    const dev = await startDev(app, [
      "--url",
      `http://localhost:${app.port}`,
      "--",
      "node",
      "server.js",
      String(app.port),
    ]);
    const runId = await dev.change({ "page.html": "<h1>Changed</h1>" });
    await client.startPreview(runId);
    await dev.stop();
    await expect.poll(() => client.getPreview()).toEqual({ preview: null });
    await expect(client.startPreview(runId)).rejects.toMatchObject({ code: "PREVIEW_FAILED" });
  } finally {
    await cli.stop();
  }
});

test.each([
  ["a Node server", () => []],
  ["a server behind the proxy", (port: number) => ["--", "./serve.sh", "--port", String(port)]],
])("%s ends when `clicksmith dev` is killed", async (_, args) => {
  const app = await createFixtureApp("server");
  const dev = await startDev(app, args(app.port));
  try {
    const { env } = await (await fetch(`http://localhost:${app.port}/echo`)).json();
    const port = Number(env.PORT ?? app.port);
    expect(await isListening(port)).toBe(true);
    process.kill(dev.pid, "SIGKILL");
    await expect.poll(() => isListening(port)).toBe(false);
  } finally {
    await dev.stop();
    await new Cli(app.root).stop();
  }
});

test.each([
  [["--", "node", "-e", "process.exit(3)"], 1, /ended with status 3/],
  [["--", "no-such-program"], 1, /Could not start "no-such-program"/],
  [["--url", "localhost"], 2, /Expected a URL/],
])("dev %j fails, and leaves no daemon", async (args, exitCode, message) => {
  const cli = new Cli((await createFixtureApp("server")).root, { env: OFFLINE_ENV });
  const result = await cli.run(["dev", "--port", "0", ...args]);
  expect(result).toMatchObject({ exitCode, stderr: expect.stringMatching(message) });
  expect(JSON.parse((await cli.run(["status", "--json"])).stdout)).toMatchObject({ running: false });
});
