import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { FakeModel } from "../../src/support/fake-model.js";
import { cliEnvironment, REAL_CLIS } from "../../src/support/real-clis.js";
import { html, inspect, startApp } from "./helpers.js";

/** A scripted model edits, and looks. Its next request must hold the picture and the text of that edit. */
export function looksThrough(id) {
  test(`${id} edits, looks, and gets an image and text that show the edit`, async () => {
    const [model, browser] = await Promise.all([FakeModel.start(), launchChromium()]);
    onTestFinished(() => Promise.all([model.close(), browser.close()]));
    const dev = await startApp({}, { env: cliEnvironment(process.env.TEST_SCRATCH, model.url) });
    onTestFinished(() => dev.stop());
    const page = await dev.open(browser);
    const panel = page.frameLocator('iframe[title="ClickSmith"]');
    await page.getByRole("button", { name: "Mark an element" }).waitFor();
    await page.getByRole("heading").click({ modifiers: ["Alt"], position: { x: 20, y: 10 } });
    await panel.getByRole("combobox", { name: "Agent" }).selectOption(id);

    const cli = REAL_CLIS[id];
    const sale = html('<h1 style="background: red; height: 200px">Half price</h1>');
    model.script(cli.write("sale.html", sale), cli.mcp("clicksmith", "look", { route: "/sale.html" }));
    await panel.getByRole("textbox", { name: "Prompt" }).fill("Add a sale");
    await panel.getByRole("button", { name: "Send", exact: true }).click();
    await panel.getByRole("button", { name: "Activity" }).click({ timeout: 180_000 });
    await panel.getByRole("img", { name: "What the agent saw" }).waitFor();

    expect(model.requests[0].body).toContain("call the `look` tool");
    expect(model.lastRequest).toContain(JSON.stringify('h1 "Half price" sale.html:5').slice(1, -1));
    const image = model.lastRequest.match(/\/9j\/[\w+/=]+/g).at(-1);
    expect((await inspect(browser, `data:image/jpeg;base64,${image}`)).pixels).toBeGreaterThan(200_000);
  }, 240_000);
}
