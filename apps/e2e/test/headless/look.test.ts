import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import https from "node:https";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DaemonClient } from "@clicksmith/client";
import { scriptedProviders } from "@clicksmith/daemon/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { createCertificate } from "../../src/support/certificate.js";
import { launchChromium } from "../../src/support/chromium.js";
import { Cli } from "../../src/support/cli.js";
import { git, writeFiles } from "../../src/support/fixture-app.js";
import { IS_SLOW } from "../slow.js";
import { html, inspect, listen, startApp, WITH_BROWSER } from "./helpers.js";

const INDEX = html(
  `<h1>Hello</h1>\n<p id="word"></p>\n<div style="height: 2000px"></div>\n<button id="buy" style="width: 100px; height: 40px; background: red">Buy</button>\n<script type="module" src="/word.js"></script>`,
  "<style>@media (prefers-color-scheme: dark) { body { background: black; color: white } }</style>",
);
const word = (text) => `document.querySelector("#word").textContent = "${text}";\n`;
const FILES = { "index.html": INDEX, "word.js": word("mine") };

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

describe("on Vite", () => {
  let dev;
  beforeAll(async () => void (dev = await startApp(FILES)));
  afterAll(() => dev.stop());
  const lookAt = async (edits, options) => dev.client.look(await dev.change(edits), options);

  test("it shows each sandbox as it is now, and leaves the user's tab and files alone", async () => {
    const page = await dev.open(browser);
    onTestFinished(() => page.close());
    await page.getByText("mine").waitFor();
    await page.evaluate("window.isSameLoad = true");
    const runIds = await Promise.all(
      ["one", "two", "three"].map((text) => dev.change({ "word.js": word(text) })),
    );
    const looks = await Promise.all(runIds.map((runId) => dev.client.look(runId)));
    expect(looks.map(({ outline }) => outline)).toEqual(
      ["one", "two", "three"].map((text) => `h1 "Hello" index.html:5\np "${text}" :6\nbutton "Buy" :8`),
    );

    const { sandbox } = await dev.client.getRun(runIds[0]);
    for (const text of ["aaa", "bbb", "ccc", "ddd"]) {
      writeFiles(sandbox.path, { "word.js": word(text) });
      expect((await dev.client.look(runIds[0])).outline).toContain(`"${text}"`);
    }
    expect((await dev.client.look(runIds[0], { before: true })).outline).toContain('"mine"');
    expect(await page.evaluate("[window.isSameLoad, document.querySelector('p').textContent]")).toEqual([
      true,
      "mine",
    ]);
    expect(git(dev.root, "status", "--short", "--untracked-files=no")).toBe("");
    // A look has not taken the edits for the agent's own.
    await expect(dev.client.apply(runIds[0])).rejects.toMatchObject({ code: "SANDBOX_EDITED" });
  });

  test("it takes the marks' viewport and theme, and crops to a mark", async () => {
    const mark = {
      locator: { kind: "attr", attr: "id", value: "buy", selector: "#buy" },
      el: { tag: "button" },
      conditions: { viewport: { w: 900, h: 500 }, theme: "dark" },
    };
    const app = { url: `http://localhost:${dev.port}/`, route: "/" };
    const prompt = JSON.stringify({ "word.js": word("new") });
    const { runId } = await dev.client.run({
      prompt,
      app,
      elements: [mark],
      execution: { agentId: "writer" },
    });
    await dev.client.waitForRun(runId);
    const picture = async (options, colour) =>
      inspect(browser, (await dev.client.look(runId, options)).screenshot, colour);

    const whole = await picture({}, [0, 0, 0]);
    expect(whole).toMatchObject({ width: 900, height: 500 });
    expect(whole.pixels).toBeGreaterThan(440_000);
    const phone = await picture({ width: 390, theme: "light" }, [0, 0, 0]);
    expect([phone.width, phone.pixels < 5000]).toEqual([390, true]);
    const cropped = await picture({ markId: 1 });
    expect([cropped.width < 200, cropped.height <= 120, cropped.pixels > 2500]).toEqual([true, true, true]);
    await expect(dev.client.look(runId, { markId: 7 })).rejects.toThrow("no mark #7. It has #1.");
    for (const route of ["//example.test/", "/\\example.test", "http://example.test/", "@example.test"])
      await expect(dev.client.look(runId, { route })).rejects.toMatchObject({ code: "BAD_REQUEST" });
  });

  test("it lists errors at their source lines, build errors and failed requests", async () => {
    const code = `fetch("/missing.json?token=secret", { headers: { accept: "application/json" } });\nconsole.error("Careful %s", "now");\nnull.x;\n`;
    const look = await lookAt({ "word.js": code });
    expect(look.errors).toEqual([
      { kind: "console", message: "Careful now", target: { file: "word.js", line: 2 } },
      {
        kind: "console",
        message: expect.stringMatching(/^TypeError.*null/),
        target: { file: "word.js", line: 3 },
      },
    ]);
    expect(look.failedRequests).toEqual(["GET /missing.json: 404"]);

    const { errors } = await lookAt({ "word.js": 'import "./nothing.js";\n' });
    expect(errors).toMatchObject([
      { kind: "build", message: expect.stringMatching(/nothing\.js.*word\.js/) },
    ]);
    expect(JSON.stringify(errors)).not.toContain(process.env.TEST_SCRATCH);
  });

  test.each(["http", "https"])(
    "over %s, a page can read from a backend, but cannot write or leave",
    async (scheme) => {
      const heard: string[] = [];
      // The page counts as loading until it says that it is done.
      let waiting;
      const answer = (request, response) => {
        if (request.method !== "OPTIONS") heard.push(`${request.method} ${request.url}`);
        response.writeHead(200, {
          "access-control-allow-origin": "*",
          "access-control-allow-headers": "*",
          "access-control-allow-methods": "*",
        });
        if (request.url === "/wait") return void (waiting = response);
        if (request.url === "/done") waiting.end();
        response.end(request.url);
      };
      const backend =
        scheme === "http" ? http.createServer(answer) : https.createServer(await createCertificate(), answer);
      new WebSocketServer({ server: backend }).on("connection", (socket) => {
        socket.on("message", () => heard.push("message")).on("error", () => {});
        socket.send("pushed");
      });
      const api = `${scheme}://127.0.0.1:${await listen(backend)}`;
      onTestFinished(() => backend.close().closeAllConnections());

      const look = await lookAt({
        "public/worker.js": `oninstall = (event) => event.waitUntil(fetch("${api}/from-worker", { method: "POST" }).catch(() => {}));`,
        "word.js": `fetch("${api}/wait");
        const socket = new WebSocket("${api.replace("http", "ws")}/live");
        const pushed = await new Promise((resolve) => (socket.onmessage = ({ data }) => resolve(data)));
        socket.send("delete");
        const post = (url, query) => fetch("${api}" + url, { method: "POST", body: JSON.stringify({ query }) });
        const read = await (await fetch("${api}/read")).text();
        navigator.sendBeacon("${api}/beacon", "x");
        navigator.serviceWorker.register("/worker.js");
        await Promise.allSettled([post("/query", "query { me }"), post("/mutation", "query { me } mutation { drop }"),
          fetch("${api}/row", { method: "DELETE" }), navigator.serviceWorker.ready]);
        document.querySelector("#word").textContent = read + " " + pushed;
        location = "${api}/away";
        fetch("${api}/done");`,
      });
      expect(look.outline).toContain('"/read pushed"');
      expect(heard.sort()).toEqual(["GET /done", "GET /read", "GET /wait", "POST /query"]);
      expect(look.heldRequests.map((request) => request.replace(api, "")).sort()).toEqual([
        "DELETE /row",
        "GET /away",
        "POST /beacon",
        "POST /from-worker",
        "POST /mutation",
        "WebSocket /live",
      ]);
    },
  );

  test("one visit leaves nothing for the next", async () => {
    const counting = `const count = (store) => (store.n = Number(store.n ?? 0) + 1);
      document.querySelector("#word").textContent = [count(localStorage), count(sessionStorage), document.cookie].join();
      document.cookie = "seen=1";`;
    const runId = await dev.change({ "word.js": counting });
    for (const _ of [1, 2, 3]) expect((await dev.client.look(runId)).outline).toContain('"1,1,"');
  });

  test("a page that reloads just as it is left does not stay open", async () => {
    const sockets = new WebSocketServer({ host: "127.0.0.1", port: 0 });
    onTestFinished(() => sockets.close());
    await once(sockets, "listening");
    const runId = await dev.change({
      "word.js": `${word("restless")}new WebSocket("ws://127.0.0.1:${sockets.address().port}");
        Storage.prototype.clear = () => setTimeout(() => location.reload(), innerWidth - 700);`,
    });
    for (let width = 700; width < 712; width += 2) {
      expect((await dev.client.look(runId, { width })).outline).toContain("restless");
      // Long enough for a page that has stayed to connect again.
      await sleep(300);
      await expect.poll(() => sockets.clients.size).toBe(0);
    }
  });

  test("the command prints the look, and saves its picture", async () => {
    const runId = await dev.change({
      "word.js": word("\\x1b[31mred"),
      "wide.html": html('<p style="width: 500px">Wide</p>'),
    });
    const [cli, file] = [new Cli(dev.root, { env: WITH_BROWSER }), path.join(`${dev.root}-look.jpg`)];
    expect(await cli.ok("look", runId)).not.toContain("\x1b");
    expect(await cli.ok("look", runId, "--route", "/wide.html", "--width", "390", "-o", file)).toBe(
      '/wide.html at 390 px. No errors. The page scrolls sideways at 390 px.\n\np "Wide" wide.html:5\n',
    );
    expect(fs.readFileSync(file).subarray(0, 2)).toEqual(Buffer.from([0xff, 0xd8]));
  });

  test("an agent's credential is good for its own run's look alone", async () => {
    const agent = {
      id: "tells",
      command: "sh",
      args: ["-c", 'echo "$CLICKSMITH_LOOK_CREDENTIAL $0"', "{mcpServer}"],
    };
    const file = path.join(dev.root, ".clicksmith/agents.config.json");
    const config = JSON.parse(fs.readFileSync(file, "utf8"));
    fs.writeFileSync(file, JSON.stringify({ agents: [...config.agents, agent] }));
    const { runId } = await dev.client.run({ prompt: "Tell", execution: { agentId: "tells" } });
    await dev.client.waitForRun(runId);
    const [credential, ...commandLine] = (await dev.client.getPlan(runId)).split(" ");
    expect(commandLine.join(" ")).not.toContain(credential);

    const other = await dev.change({ "word.js": word("other") });
    const as = (secret) => new DaemonClient({ url: dev.daemonUrl, authHeader: `Bearer ${secret}` });
    expect((await as(credential).look(runId)).outline).toContain('"mine"');
    await expect(as(credential).look(other)).rejects.toMatchObject({ code: "FORBIDDEN" });
    await expect(as(credential.replace(runId, other)).look(other)).rejects.toMatchObject({
      code: "UNAUTHORIZED",
    });
  });
});

test.runIf(IS_SLOW)(
  "on Next, it never answers with old code",
  async () => {
    const dev = await startApp({}, { fixture: "next" });
    onTestFinished(() => dev.stop());
    const title = (text) => ({
      "app/Title.jsx": `export function Title() {\n  return <h1>${text}</h1>;\n}\n`,
    });
    const runId = await dev.change(title("First"));
    const { sandbox } = await dev.client.getRun(runId);
    for (const text of ["First", "Second", "Third"]) {
      writeFiles(sandbox.path, title(text));
      const look = await dev.client.look(runId);
      expect(look.outline).toContain(`h1 "${text}" app/Title.jsx:2`);
      expect([look.errors, look.heldRequests]).toEqual([[], []]);
    }
    expect((await dev.client.look(runId, { before: true })).outline).toContain('h1 "Hello"');
  },
  240_000,
);

test("where nothing confines it, a run's code needs consent, and the user's own does not", async () => {
  const dev = await startApp(FILES, { env: { CLICKSMITH_BUBBLEWRAP: "0" } });
  onTestFinished(() => dev.stop());
  await dev.client.withdrawConsent();
  const runId = await dev.change({ "word.js": word("theirs") });
  for (const ask of [() => dev.client.look(runId), () => dev.client.report(runId)])
    await expect(ask()).rejects.toMatchObject({ code: "NEEDS_CONSENT" });
  expect((await dev.client.getRun(runId)).needsConsent).toEqual({ turn: 1, files: [] });
  expect((await dev.client.look(runId, { before: true })).outline).toContain('"mine"');
  await dev.client.giveConsent({ runId });
  expect((await dev.client.look(runId)).outline).toContain('"theirs"');

  git(dev.root, "switch", "-qc", "pr");
  writeFiles(dev.root, { "word.js": word("imported") });
  git(dev.root, "commit", "-qam", "Reword");
  git(dev.root, "switch", "-q", "-");
  const imported = (await dev.client.import({ ref: "pr" })).runId;
  await expect(dev.client.report(imported)).rejects.toMatchObject({ code: "NEEDS_CONSENT" });
  await dev.client.giveConsent({ runId: imported });
  const { pages } = await dev.client.report(imported, { routes: ["/"], widths: [800] });
  expect(pages[0].changes[0].summary).toContain('"mine" → "imported"');

  const ran = `${dev.root}-ran`;
  const config = `import fs from "node:fs"; fs.writeFileSync("${ran}", ""); export default {};`;
  writeFiles((await dev.client.getRun(runId)).sandbox.path, { "vite.config.js": config });
  await expect(dev.client.look(runId)).rejects.toMatchObject({
    code: "NEEDS_CONSENT",
    details: { files: ["vite.config.js"] },
  });
  expect(fs.existsSync(ran)).toBe(false);
});

test("during a turn it refuses at once without consent, and the panel asks", async () => {
  const dev = await startApp(FILES, { env: { CLICKSMITH_BUBBLEWRAP: "0" } });
  onTestFinished(() => dev.stop());
  await dev.client.withdrawConsent();
  const look = { mcp: "look", server: "clicksmith" };
  const claude = [
    { write: "word.js", content: word("theirs") },
    look,
    { ask: "Again?", options: ["Yes"] },
    look,
    { hang: true },
  ];
  const agents = scriptedProviders({ claude }, `${dev.root}-scripts`);
  writeFiles(dev.root, {
    ".clicksmith/agents.config.json": JSON.stringify({ agents, defaultAgent: "claude" }),
  });
  const page = await dev.open(browser);
  onTestFinished(() => page.close());
  const panel = page.frameLocator('iframe[title="ClickSmith"]');
  await page.getByText("mine").click({ modifiers: ["Alt"], position: { x: 10, y: 5 } });
  await panel.getByRole("textbox", { name: "Prompt" }).fill("Change it");
  await panel.getByRole("button", { name: "Send", exact: true }).click();
  const question = panel.getByRole("alert").filter({ hasText: "wants to look" });
  await question.getByRole("button", { name: "Allow" }).click();
  await question.waitFor({ state: "detached" });

  const [{ conversationId }] = (await dev.client.listRuns()).runs;
  const { id } = await dev.client.waitForPermission(conversationId);
  await dev.client.respondToPermission(conversationId, id, { behavior: "deny" });
  await panel.getByRole("img", { name: "What the agent saw" }).waitFor({ timeout: 90_000 });
  expect(JSON.stringify(await dev.client.getTimeline(conversationId))).toMatch(/NEEDS_CONSENT.*p \\+"theirs/);
});

test("with no browser, runs work as before, and look and doctor say what is missing", async () => {
  const env = { CLICKSMITH_BROWSER: "/no/such/browser" };
  const dev = await startApp(FILES, { env });
  onTestFinished(() => dev.stop());
  const runId = await dev.change({ "word.js": word("theirs") });
  await expect(dev.client.look(runId)).rejects.toMatchObject({
    code: "NO_BROWSER",
    message: expect.stringContaining("/no/such/browser"),
  });
  expect(await dev.client.getHeadless()).toMatchObject({ isAvailable: false });
  expect((await new Cli(dev.root, { env }).run(["doctor"])).stdout).toMatch(
    /Browser +none, so no look and no change report/,
  );
});
