import fs from "node:fs";
import path from "node:path";
import { scriptedProviders } from "@clicksmith/daemon/testing";
import { expect, onTestFinished } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { startDev } from "../../src/support/dev-session.js";
import { type FixtureApp, git, writeFiles } from "../../src/support/fixture-app.js";
import { controlsOf } from "./helpers.js";

const SOURCE = `export function Title() {
  return (
    <section>
      <h1>Hello</h1>
      <hr />
      <h2>Plans</h2>
      <hr />
      <h3>Terms</h3>
    </section>
  );
}
`;

/** The fixture's `Title` component, with three headings. */
export const reviewFiles = (file: string) => ({ [file]: SOURCE });

/** With the real picker: two notes, tried two ways; flips; a hunk dropped; an exact edit on top; a commit. */
export async function expectReview(app: FixtureApp, file: string) {
  const write = (first, second) => [
    { write: file, content: SOURCE.replace("Hello", first).replace("Plans", second) },
  ];
  const claude = [
    { when: /#1: Warmer\n#2: Plainer[^]*quietest/, steps: write("Hi", "Prices") },
    { when: /#1: Warmer\n#2: Plainer/, steps: write("WELCOME", "FEES") },
  ];
  writeFiles(app.root, {
    ".clicksmith/agents.config.json": JSON.stringify({
      agents: scriptedProviders({ claude }, `${app.root}-scripts`),
      defaultAgent: "claude",
    }),
    ".git/info/exclude": ".clicksmith",
  });
  const dev = await startDev(app);
  onTestFinished(() => dev.stop());
  await dev.client.giveConsent();
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await dev.open(browser);
  page.setDefaultTimeout(90_000);
  const { find, press, expectStatus } = controlsOf(page.frameLocator('iframe[title="ClickSmith"]'));
  const expectPage = (...words) =>
    expect
      .poll(() => page.locator("section :is(h1, h2, h3)").allInnerTexts(), { timeout: 90_000 })
      .toEqual(words);
  const markAndType = async (selector, id, words) => {
    await page.locator(`section ${selector}`).click({ modifiers: ["Alt"], position: { x: 30, y: 10 } });
    await find("button", `Remove #${id}`).waitFor();
    await expect
      .poll(() => find("textbox", "Prompt").evaluate((field) => field.matches(":focus")))
      .toBe(true);
    await page.keyboard.type(words);
  };

  await page.getByRole("button", { name: "Mark an element" }).waitFor();
  await markAndType("h1", 1, "Warmer");
  await markAndType("h2", 2, "Plainer");
  await press("Try variants");
  await find("radio", "Try 2").click();
  await press("Send");
  await find("radio", "Bold, Ready").waitFor();
  await press("Show preview");
  await expectPage("Hi", "Prices", "Terms");

  const name = page.getByRole("textbox", { name: "Name" });
  await name.click();
  await name.fill("Kept");
  expect(await name.inputValue()).toBe("Kept");
  await find("radio", "Bold, Ready").click();
  await expectPage("WELCOME", "FEES", "Terms");
  await page.keyboard.press("1");
  await expectPage("Hi", "Prices", "Terms");
  // The last key counts, though the page is still on its way to another.
  for (const key of "212") await page.keyboard.press(key);
  await expectPage("WELCOME", "FEES", "Terms");
  await find("checkbox", `Keep the change at line 6 of ${file}`).uncheck();
  await expectPage("WELCOME", "Plans", "Terms");
  expect(await name.inputValue()).toBe("Kept");

  // A choice that is made elsewhere becomes the panel's, since Apply must bring what the page shows.
  const { runId } = (await dev.client.getPreview()).preview;
  const [{ hunks }] = (await dev.client.getHunks(runId)).files;
  await dev.client.startPreview(runId, { hunks: [hunks[1].id] });
  await expectPage("Hello", "FEES", "Terms");
  await expect.poll(() => find("checkbox", `Keep the change at line 4 of ${file}`).isChecked()).toBe(false);

  await markAndType("h3", 3, "");
  await press("Edit #3");
  await find("textbox", "Text of #3").fill("Rules");
  await page.keyboard.press("Enter");
  await expectPage("Hello", "FEES", "Rules");
  expect(fs.readFileSync(path.join(app.root, file), "utf8")).toBe(SOURCE);
  await press("Apply");
  await expectStatus("Applied");
  expect(git(app.root, "show", `HEAD:${file}`)).toBe(
    SOURCE.replace("Plans", "FEES").replace("Terms", "Rules").trim(),
  );
  await expectPage("Hello", "FEES", "Rules");
}
