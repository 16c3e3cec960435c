import fs from "node:fs";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { accessibilityFaults } from "../../src/support/axe.js";
import { launchChromium } from "../../src/support/chromium.js";
import { Cli } from "../../src/support/cli.js";
import { writeFiles } from "../../src/support/fixture-app.js";
import { IS_SLOW } from "../slow.js";
import { html, inspect, script, startApp, WITH_BROWSER } from "./helpers.js";

const STYLE = '<link rel="stylesheet" href="/style.css">';
const CSS = ":root { --ink: #222222 }\nbutton { padding: 8px; color: var(--ink) }\n";
const page = (body) => html(body, STYLE);
const links = (...routes) => routes.map((route) => `<p><a href="${route}">Go</a></p>`).join("");
const logo = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9" fill="${fill}"/></svg>`;
const PLANS =
  '<h1>Plans</h1>\n<ul>\n<li>Free</li>\n<li>Pro</li>\n</ul>\n<img src="/logo.svg" alt="Logo">\n<input>\n<div style="height: 1500px"></div>\n<button>Choose</button>\n<button>Compare</button>';
/** Its server and its script both say something else each time. */
const LIVE = `<h1>Live</h1><p id="a"></p><p id="b">NOW</p><p id="c">Loading</p>${script(
  `a.textContent = Math.random() + " " + new Date().toISOString(); setTimeout(() => (c.textContent = "Loaded"), 400); console.error("An old fault");`,
)}`;
const styled = (css = "") =>
  html(
    '<div id="a">A</div><div style="display: grid"><p id="b">B</p></div><p id="c">C</p><img src="/dot.svg" alt="Dot">',
    `<style>#a { background-image: url(/logo.svg) } ${css}</style>`,
  );
/** Its script fits a box to another, which may still be on its way to a new width. */
const fitted = (duration = "0s") =>
  html(
    `<div id="a"></div><div id="b">Box</div><p>Text</p>${script('(onresize = () => (b.style.width = a.offsetWidth + "px"))()')}`,
    `<style>#a { width: 700px; transition: width ${duration} } @media (width < 500px) { #a { width: 300px } }</style>`,
  );
const FILES = {
  "index.html": page(
    `<h1>Home</h1>\n<button>Buy</button>\n${links("/plans.html", "/live.html", "/account.html", "/logout", "/terms.pdf")}`,
  ),
  "plans.html": page(PLANS),
  "live.html": page(LIVE),
  "account.html": page(script('location.replace("/login.html")')),
  "login.html": page("<h1>Log in</h1>"),
  "hidden.html": page("<h1>Hidden</h1>"),
  "search.html": page(`<h1>Results</h1>${script('fetch("/api/search", { method: "POST" })')}`),
  "styled.html": styled(),
  "fitted.html": fitted(),
  "public/dot.svg": logo("black"),
  "style.css": CSS,
  "public/logo.svg": logo("blue"),
  "vite.config.js": `let loads = 0;
const fill = (text) => text.replace("NOW", process.hrtime.bigint()).replace("ONCE", () => (loads++ ? "auto" : "99px"));
export default { plugins: [{ name: "now", transformIndexHtml: fill }] };`,
};

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

describe("a site of several pages", () => {
  let dev;
  beforeAll(async () => void (dev = await startApp(FILES)));
  afterAll(() => dev.stop());
  const reportOn = async (edits, options) => dev.client.report(await dev.change(edits), options);
  const summaries = ({ changes }) => changes.map(({ summary }) => summary);

  test("a change that shows nowhere raises no alarm, and what was not checked is named", async () => {
    const report = await reportOn({ "plans.html": page(`\n\n${PLANS}`), "README.md": "Hello" });
    expect(report.summary).toBe("Nothing changed on the 3 pages checked. 1 page not checked.");
    expect(report.pages.map(({ route, width }) => `${route} ${width}`)).toEqual(
      ["/", "/plans.html", "/live.html"].flatMap((route) => [`${route} 1280`, `${route} 390`]),
    );
    expect(report.pages[4].oldErrors).toMatchObject([{ message: "An old fault" }]);
    expect(report.unchecked).toEqual([
      { route: "/account.html", reason: "It leads to /login.html. Share your login to have it checked." },
    ]);
  });

  test("a page whose data was held back is not called unchanged", async () => {
    const report = await reportOn({ "README.md": "Hello" }, { routes: ["/search.html"], widths: [800] });
    expect(report).toEqual({
      summary: "1 page not checked.",
      pages: [],
      unchecked: [
        { route: "/search.html", reason: "It may depend on POST /api/search, which was held back." },
      ],
    });
  });

  test("it says each change in plain words, with its line and pictures", async () => {
    const plans = PLANS.replace("<li>Free</li>", "<li>Trial</li>\n<li>Free</li>")
      .replace("<h1>Plans", '<h1 style="background: red">Prices')
      .replace(' alt="Logo"', "")
      .replace("<input>", '<input>\n<p style="min-width: 600px">Wide</p>')
      .replace("\n<button>Compare</button>", "");
    const edits = { "plans.html": page(plans), "public/logo.svg": logo("green") };
    const [wide, phone] = (await reportOn(edits, { routes: ["/plans.html"] })).pages;
    expect(wide.changes.map(({ summary, target }) => `${summary} @${target.line}`)).toEqual([
      'h1: "Plans" → "Prices", background-color transparent → #ff0000 @5',
      'listitem "Trial": new @7',
      'img: alt "Logo" → "", another picture @11',
      'p "Wide": new @13',
      'button "Compare": gone @14',
    ]);
    expect(summaries(phone)[0]).toBe('The page now scrolls sideways at 390 px, as far as p "Wide"');
    expect(wide.errors).toEqual([
      {
        kind: "accessibility",
        message: "Images must have alternative text: img",
        target: { file: "plans.html", line: 11 },
      },
    ]);
    expect(wide.oldErrors).toMatchObject([{ message: "Form elements must have labels: textbox" }]);

    const redIn = async ({ pictureId }) =>
      (await inspect(browser, (await dev.client.getPicture(pictureId)).screenshot)).pixels;
    const { before, after } = wide.changes[0];
    expect([await redIn(before), (await redIn(after)) > 30_000]).toEqual([0, true]);
  });

  test("it sees a replaced background and styles that move nothing, and compares anew only for a cause", async () => {
    const css = `#a { background-size: cover } #b { grid-column: 1 / -1; justify-self: end; outline: 1px solid }
      #c { float: right; clip-path: inset(1px); outline: 2px solid transparent } img { object-position: top }`;
    const runId = await dev.change({ "styled.html": styled(css), "public/logo.svg": logo("green") });
    const report = async (again?: boolean) =>
      (await dev.client.report(runId, { routes: ["/styled.html"], widths: [800], again })).pages[0];
    const first = await report();
    expect(summaries(first)).toEqual([
      'div "A": background-size auto → cover, another picture as background-image',
      'p "B": grid-column auto → 1 / -1, justify-self auto → end, outline none → solid',
      'p "C": float none → right, clip-path none → inset(1px)',
      'img "Dot": object-position 50% 50% → 50% 0%',
    ]);

    const pictureOf = ({ changes }) => changes[0].after.pictureId;
    expect(pictureOf(await report())).toBe(pictureOf(first));
    const second = pictureOf(await report(true));
    writeFiles(dev.root, { "notes.txt": "The user's own edit" });
    onTestFinished(() => fs.rmSync(`${dev.root}/notes.txt`));
    expect(new Set([pictureOf(first), second, pictureOf(await report())]).size).toBe(3);
  });

  test("a size that a script measured too early, or sets on one load alone, is no change", async () => {
    const options = { routes: ["/fitted.html"], widths: [800, 390] };
    const slower = { "fitted.html": fitted("600ms") };
    expect((await reportOn(slower, options)).pages.flatMap(summaries)).toEqual([]);
    const once = { "fitted.html": fitted().replace("<p", '<p style="height: ONCE"') };
    expect((await reportOn(once, options)).pages.flatMap(summaries)).toEqual([]);
  });

  test("content that is cut off counts though the page cannot scroll, and a scroller's does not", async () => {
    const wide = (overflow) => ({
      "login.html": page(
        `<h1>Log in</h1><div style="overflow: ${overflow}"><p style="width: 500px">Wide</p></div>`,
      ),
    });
    const options = { routes: ["/login.html"], widths: [390] };
    expect(summaries((await reportOn(wide("hidden"), options)).pages[0])).toEqual([
      'The page is now cut off at 390 px, as far as p "Wide"',
      'div "Wide": new',
    ]);
    expect(summaries((await reportOn(wide("auto"), options)).pages[0])).toEqual(['div "Wide": new']);
  });

  test("the command leads with the answer, and lists a crash on a page that the user has visited", async () => {
    const tab = await dev.open(browser);
    onTestFinished(() => tab.close());
    const told = tab
      .waitForEvent("websocket", (socket) => socket.url().includes("__clicksmith"))
      .then((socket) => socket.waitForEvent("framesent"));
    await tab.goto(new URL("/hidden.html#/orders?page=2", tab.url()).href);
    await told;
    const runId = await dev.change({
      "style.css": CSS.replace("8px", "12px").replace("#222222", "#232323"),
      "hidden.html": page('<h1>Hidden</h1><script type="module" src="/crash.js"></script>'),
      "crash.js": '\nthrow new Error("Broken");\n',
    });
    expect(
      await new Cli(dev.root, { env: WITH_BROWSER }).ok("report", runId, "--width", "800"),
    ).toBe(`Changed here, and on 2 other pages. 1 new problem. 1 page not checked.

/
  button "Buy": color #222222 → #232323, padding 8px → 12px (index.html:6)

/hidden.html#/orders
  New problem: Error: Broken (crash.js:2)

/plans.html
  button "Choose" and 1 more: color #222222 → #232323, padding 8px → 12px (plans.html:13)
  Before too: Form elements must have labels: textbox (plans.html:11)

Unchanged: /live.html

Not checked:
  /account.html It leads to /login.html. Share your login to have it checked.
`);
  });

  test("past a limit it refuses, and a discard ends it", async () => {
    const runId = await dev.change({ "style.css": "" });
    const routes = Array.from({ length: 201 }, (_, index) => `/?page=${index}`);
    await expect(dev.client.report(runId, { routes })).rejects.toThrow(/routes.*200/);
    const ended = dev.client.report(runId, { routes: routes.slice(1) }).catch(({ code }) => code);
    await dev.client.look(runId);
    await dev.client.discard(runId);
    expect(await ended).toBe("CANCELED");
  });

  test.runIf(IS_SLOW)(
    "in the panel it goes to a change, outlines all of them, and sends one to the agent",
    async () => {
      const tab = await browser.newPage();
      onTestFinished(() => tab.close());
      const { url } = await dev.client.createPairingCode({ appUrl: `http://localhost:${dev.port}/` });
      await tab.goto(url);
      const panel = tab.frameLocator('iframe[title="ClickSmith"]');
      await tab.getByRole("button", { name: "Mark an element" }).waitFor();
      await tab.getByRole("button", { name: "Buy" }).click({ modifiers: ["Alt"] });
      await panel.getByRole("combobox", { name: "Agent" }).selectOption("writer");
      await panel
        .getByRole("textbox", { name: "Prompt" })
        .fill(JSON.stringify({ "style.css": CSS.replace("8px", "12px") }));
      await panel.getByRole("button", { name: "Send", exact: true }).click();
      await panel.getByRole("button", { name: "Show preview" }).click();
      const report = panel.getByRole("region", { name: "Change report" });
      await report.getByText("Changed here, and on 1 other page.").waitFor({ timeout: 90_000 });

      const outlines = tab.locator("clicksmith-picker .changes > *");
      await tab.getByRole("heading").click({ position: { x: 20, y: 10 } });
      await tab.keyboard.press("Control+Shift+Semicolon");
      await expect.poll(() => outlines.count()).toBe(1);
      await report.getByRole("button", { name: "/plans.html" }).click();
      await report.getByRole("img", { name: "After" }).waitFor();
      expect(await accessibilityFaults(tab.frames().find((frame) => frame.url().includes("/panel")))).toEqual(
        [],
      );
      await report.getByRole("button", { name: /Show in the page: button "Choose"/ }).click();
      await tab.waitForURL("**/plans.html");
      await expect.poll(() => outlines.count()).toBe(2);
      await expect.poll(async () => (await outlines.first().boundingBox()).y).toBeLessThan(720);

      await report.getByRole("button", { name: "/plans.html" }).click();
      await report.getByRole("button", { name: "Send to agent" }).first().click();
      const [{ runId }] = (await dev.client.listRuns()).runs;
      await expect
        .poll(async () => (await dev.client.getRun(runId)).turns[1]?.prompt)
        .toContain("side effect was not meant");
    },
  );
});

test("the user's login is used only once they share it, is never ended, and shows no field's value", async () => {
  const account = `<h1 id="who"></h1><input aria-label="Card" style="color: red; font-size: 80px">${links("/orders.html")}${script(
    `document.querySelector("input").value = "4242 4242";
     who.textContent = [await (await fetch("/api/me")).text(), localStorage.token, sessionStorage.tab, document.cookie].join(" ");
     if (innerWidth === 700) console.error("Declined: " + document.querySelector("input").value);
     if (localStorage.token && innerWidth === 700) for (const url of ["/api/auth/refresh", "/logout"]) await fetch(url);`,
  )}`;
  const backend = `let isValid = true;
    export default { plugins: [{ name: "backend", configureServer: ({ middlewares }) => void middlewares
      .use("/api/in", (_, response) => response.setHeader("set-cookie", "id=ada; Path=/; HttpOnly").end())
      .use("/api/me", ({ headers }, response) => response.end(headers.cookie?.includes("id=ada") && isValid ? "Ada" : "Nobody"))
      .use((request, _, next) => { isValid &&= !/logout|refresh/.test(request.url); next(); }) }] };`;
  const dev = await startApp({
    "index.html": html(account),
    "orders.html": html("<h1>Orders</h1>"),
    "vite.config.js": backend,
  });
  onTestFinished(() => dev.stop());
  const tab = await dev.open(browser);
  onTestFinished(() => tab.close());
  await tab.evaluate('fetch("/api/in").then(() => { localStorage.token = "t1"; sessionStorage.tab = "s1" })');
  await tab.evaluate('document.cookie = "lang=en"');
  await tab.getByRole("heading").click({ modifiers: ["Alt"], position: { x: 20, y: 10 } });
  const panel = tab.frameLocator('iframe[title="ClickSmith"]');
  await panel.getByRole("combobox", { name: "Agent" }).selectOption("writer");
  await panel.getByRole("textbox", { name: "Prompt" }).fill(JSON.stringify({ "README.md": "Hello" }));
  await panel.getByRole("button", { name: "Send", exact: true }).click();
  await panel.getByText("Nothing changed on the 2 pages checked.").waitFor({ timeout: 90_000 });
  const [{ runId }] = (await dev.client.listRuns()).runs;
  const look = () => dev.client.look(runId, { width: 700 });

  // A script in the page can send the login, but the daemon does not take it.
  await tab.evaluate(
    `fetch("/__clicksmith/login", { method: "POST", headers: { "content-type": "application/json" }, body: '{"local":{},"session":{}}' })`,
  );
  const unshared = await look();
  expect(unshared.outline).toContain('h1 "Nobody"');
  expect((await inspect(browser, unshared.screenshot)).pixels).toBeGreaterThan(1000);

  await panel.getByRole("button", { name: "2 unchanged" }).click();
  await panel.getByRole("checkbox", { name: /Share my login.*model will see.*GET can still change/ }).click();
  await panel.getByText("Nothing changed on the page checked.").waitFor({ timeout: 90_000 });
  for (const shared of [await look(), await look()]) {
    expect(shared.outline).toContain('h1 "Ada t1 s1 lang=en"');
    expect(shared.errors).toMatchObject([{ message: expect.stringMatching(/^Declined: \D+$/) }]);
    expect(shared.outline).not.toContain("4242");
    expect(shared.heldRequests).toEqual(["GET /api/auth/refresh", "GET /logout"]);
    expect((await inspect(browser, shared.screenshot)).pixels).toBe(0);
  }
  await dev.client.shareLogin({ shared: false });
  expect((await look()).outline).toContain('h1 "Nobody"');
});
