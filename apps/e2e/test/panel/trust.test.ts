import { expect, test } from "vitest";
import { usePanels } from "./helpers.js";

const open = usePanels();
const MARKUP = '<img src="/planted" onerror="document.title=1"><script>document.title=1</script>';

test("markup in marks, plans, tool calls and diffs stays text", async () => {
  const claude = [
    { tool: MARKUP, input: { html: MARKUP }, output: MARKUP },
    { write: "<b>bold.html", content: `${MARKUP}\nconst admin = "\u202Eeslaf";\n` },
    {
      say: `${MARKUP}\n\n[run](javascript:alert(1)) ![pixel](/planted) [docs](https://example.com/docs)\n\n${">".repeat(5000)}`,
    },
  ];
  const { page, panel, mark, find, press, ask, expectText, expectStatus } = await open({
    scripts: { claude },
  });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await mark({ el: { tag: "p", text: MARKUP } });
  await expectText("list", "Marks", MARKUP);
  await ask(MARKUP, "claude");
  await expectStatus("Ready");
  await press("Activity");

  await expectText("log", "Activity", MARKUP);
  await expectText("region", "Plan", MARKUP);
  await expectText("region", "Changes", MARKUP);
  await expectText("region", "Changes", "<b>bold.html");
  await expectText("region", "Changes", "⟨U+202E⟩eslaf");
  expect(
    await panel.locator("body :is(script, b, img[src*=planted], a:not([href^='https://']))").count(),
  ).toBe(0);
  expect(await find("link", "run").count()).toBe(0);
  expect(requests.filter((url) => url.includes("planted"))).toEqual([]);
});

test("the page can offer marks and nothing more, and hears no credential", async () => {
  const { page, client, appUrl, post, mark, heard, find, press, ask, git, expectText, expectStatus } =
    await open();
  await mark();
  await find("list", "Marks").waitFor();
  await ask("text #1 Buy", "direct");
  await expectStatus("Ready");
  const calls = [];
  page.on("request", (request) => request.method() !== "GET" && calls.push(new URL(request.url()).pathname));

  for (const type of ["submit", "apply", "discard"]) await post({ type });
  await post(null);
  await post({ type: "flip", side: "after" });
  await page.evaluate(() => frames[0].postMessage({ credential: "planted" }, "*"));
  await mark({ locator: { kind: "source", file: "../outside.txt", line: 1 } });
  await expectText("alert", undefined, "inside the repository");
  await post({
    type: "mark",
    offer: "foreign",
    app: { url: `${appUrl.slice(0, -1)}0/`, route: "/" },
    element: { locator: { kind: "source", file: "index.html", line: 1 }, el: { tag: "p" } },
  });
  await expect.poll(() => heard("mark-refused")).toMatchObject({ offer: "foreign" });

  expect(calls).toEqual([]);
  expect((await client.listRuns()).runs).toMatchObject([{ status: "plan-ready" }]);
  expect(git("status", "--porcelain")).toBe("");
  const credential = await page.frames()[1].evaluate(() => JSON.parse(localStorage.credential));
  expect(credential).toMatch(/^\w{32,}$/);
  expect(await page.evaluate("JSON.stringify([heard, localStorage, location.href])")).not.toContain(
    credential,
  );

  await press("Discard");
  await expectStatus("Discarded");
  await client.revokePairing((await client.listPairings()).pairings[0].id);
  await find("heading", "Connect this browser").waitFor();
});

test("under a custom host, one click gets the credential from a top-level window", async () => {
  const { page, panelOrigin, mark, press, expectText, expectAccessible } = await open({
    appHost: "app.localhost",
  });
  await expectText("heading", "Connect this browser", "Connect");
  await expectAccessible();
  await mark();
  const popup = page.context().waitForEvent("page");
  await press("Connect");
  await expectText("list", "Marks", "Get started");
  await expect.poll(async () => (await popup).isClosed()).toBe(true);
  await page.reload();
  await expectText("list", "Marks", "Get started");

  // The same window tells the app nothing when the app opens it.
  await page.evaluate(
    (url) =>
      new Promise((resolve) => {
        const opened = window.open(url);
        setInterval(() => opened.closed && resolve(), 20);
      }),
    `${panelOrigin}/pair`,
  );
  expect(await page.evaluate("heard.filter((message) => message.credential)")).toEqual([]);
});

test("a pairing link works once, and says so the second time", async () => {
  const { page, client } = await open();
  const { url } = await client.createPairingCode();
  await page.goto(url);
  await page.waitForURL(new URL("/", url).href);
  await page.goto(url);
  await page.getByRole("heading", { name: "This browser is not paired" }).waitFor();
  expect(page.url()).toBe(new URL("/pair", url).href);
});
