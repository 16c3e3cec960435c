import fs from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { type FixtureApp, git } from "../../src/support/fixture-app.js";
import { openApp } from "./open-app.js";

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
export async function expectReview(app: FixtureApp, file: string, hand) {
  const write = (first, second) => [
    { write: file, content: SOURCE.replace("Hello", first).replace("Plans", second) },
  ];
  const claude = [
    { when: /#1: Warmer\n#2: Plainer[^]*quietest/, steps: write("Hi", "Prices") },
    { when: /#1: Warmer\n#2: Plainer[^]*confident/, steps: write("WELCOME", "FEES") },
    { fail: "No idea came." },
  ];
  const { dev, page, find, focus, press, toggle, choose, enterPage, enterPanel, mark, expectStatus } =
    await openApp(app, hand, claude);
  const expectPage = (...words) =>
    expect
      .poll(() => page.locator("section :is(h1, h2, h3)").allInnerTexts(), { timeout: 90_000 })
      .toEqual(words);
  const markAndType = async (selector, id, words) => {
    await mark(`section ${selector}`);
    await find("button", `Remove #${id}`).waitFor();
    await expect
      .poll(() => find("textbox", "Prompt").evaluate((field) => field.matches(":focus")))
      .toBe(true);
    await page.keyboard.type(words);
  };

  await markAndType("h1", 1, "Warmer");
  await markAndType("h2", 2, "Plainer");
  for (const [id, words] of [
    [1, "Warmer"],
    [2, "Plainer"],
  ])
    await page.frameLocator(`iframe[title="Note on #${id}"]`).getByText(words).waitFor();
  await press("Try variants");
  await choose("Variants", "Try 3");
  await press("Send");
  for (const variant of ["Subtle, Ready", "Bold, Ready", "Fresh, Failed"])
    await find("radio", variant).waitFor();
  await press("Show preview");
  await expectPage("Hi", "Prices", "Terms");

  const name = page.getByRole("textbox", { name: "Name" });
  await enterPage(name);
  await page.keyboard.type("Kept 2");
  // From the page, a digit flips unless it is typed into a field.
  await page.keyboard.press("Shift+Tab");
  // One that failed shows the user's own files, and the keys go on working.
  await page.keyboard.press("3");
  await expectPage("Hello", "Plans", "Terms");
  await page.keyboard.press("2");
  await expectPage("WELCOME", "FEES", "Terms");
  await enterPanel();
  await choose("Variants", "Subtle, Ready");
  await expectPage("Hi", "Prices", "Terms");
  await choose("Variants", "Bold, Ready");
  await expectPage("WELCOME", "FEES", "Terms");
  await page.keyboard.press("1");
  await expectPage("Hi", "Prices", "Terms");
  // The last key counts, though the page is still on its way to another.
  for (const key of "212") await page.keyboard.press(key);
  await expectPage("WELCOME", "FEES", "Terms");
  await toggle(`Keep the change at line 6 of ${file}`);
  await expectPage("WELCOME", "Plans", "Terms");
  expect(await name.inputValue()).toBe("Kept 2");

  // A choice that is made elsewhere becomes the panel's, since Apply must bring what the page shows.
  const { runId } = (await dev.client.getPreview()).preview;
  const [{ hunks }] = (await dev.client.getHunks(runId)).files;
  await dev.client.startPreview(runId, { hunks: [hunks[1].id] });
  await expectPage("Hello", "FEES", "Terms");
  await expect.poll(() => find("checkbox", `Keep the change at line 4 of ${file}`).isChecked()).toBe(false);

  await markAndType("h3", 3, "");
  await press("Edit #3");
  await focus("textbox", "Text of #3");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("Rules");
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
