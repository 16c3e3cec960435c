import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { createFixtureApp } from "../../src/support/fixture-app.js";
import { argsOf, SITE_STACKS } from "../../src/support/random-site.js";
import { openApp } from "./click-to-apply.js";

/** It answers, and then keeps the server from doing anything for three seconds. */
const BUSY = `export function GET() {
  setTimeout(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3000), 300);
  return new Response();
}`;

test.each(["Turbopack", "Next with webpack"])(
  "%s: a route that goes and comes back while the second server is busy still shows its later edits",
  async (name) => {
    const stack = SITE_STACKS[name];
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const app = await createFixtureApp("next", { files: { "app/busy/route.js": BUSY } });
    const { dev } = await openApp(browser, app, argsOf(stack, app.port));
    const get = async (path) => (await fetch(`http://localhost:${app.port}${path}`)).text();
    const expectRoute = (text) => expect.poll(() => get("/new"), { interval: 200 }).toContain(text);
    const route = (text) => Object.fromEntries([stack.route("new", text)]);

    const runId = await dev.change(route("First wording"));
    await dev.change({ "app/new/page.jsx": null, "notes.txt": "No route\n" }, runId);
    await dev.change(route("Later wording"), runId);
    await dev.client.startPreview(runId, { turn: 1 });
    await expectRoute("First wording");

    await get("/busy");
    await sleep(600);
    for (const turn of [2, 1]) await dev.client.startPreview(runId, { turn });
    await expectRoute("First wording");
    // Or the last edit would be read along with the earlier ones.
    await sleep(3000);
    await dev.client.startPreview(runId, { turn: 3 });
    await expectRoute("Later wording");
  },
  300_000,
);
