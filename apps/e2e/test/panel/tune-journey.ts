import { expect } from "vitest";
import { createFixtureApp, git } from "../../src/support/fixture-app.js";
import { openApp } from "./open-app.js";

const SOURCE = `import "./title.css";

export function Title() {
  return (
    <section>
      <h1 className="title">Hello</h1>
      <h2 className="plan">Plans</h2>
      <h3 className="plan">Terms</h3>
    </section>
  );
}
`;
const CSS = `:root {
  --space-1: 4px;
  --space-2: 8px;
  --space-3: 16px;
  --space-4: 24px;
}
section .title {
  padding: 0 var(--space-1);
}
.title {
  padding: 1px;
}
.plan {
  font-size: 1rem;
}
`;

/** Steps through the project's variables, undoes, edits a text, is refused, hands over, tunes on top, and commits. */
export async function expectTuning(fixture: "react" | "next", hand) {
  const folder = fixture === "next" ? "app" : "src";
  const [file, sheet] = [`${folder}/Title.jsx`, `${folder}/title.css`];
  const app = await createFixtureApp(fixture, { files: { [file]: SOURCE, [sheet]: CSS } });
  const edited = SOURCE.replace("Hello", "Hello there");
  const handedOver = edited.replace('h2 className="plan"', 'h2 className="big"');
  const claude = [
    { when: /Set padding-block to `var\(--space-1\)`/, steps: [{ say: "I know of the padding." }] },
    { when: /style #2 font-size=1.0625rem/, steps: [{ write: file, content: handedOver }] },
  ];
  const {
    page,
    panel,
    find,
    focus,
    press,
    mark,
    step,
    poll,
    styleOf,
    expectEdited,
    expectStatus,
    expectText,
  } = await openApp(app, hand, claude);

  await mark("h1");
  await press("Tune #1");
  await poll(() => find("spinbutton", "Padding X").inputValue()).toBe("4px");
  await step("Padding X", 2);
  await styleOf("h1", "paddingLeft").toBe("16px");
  await expectEdited("+  padding: 0 var(--space-3);");
  // The first preview may have reloaded the page.
  const hasFocus = () => find("spinbutton", "Padding X").evaluate((field) => field.matches(":focus"));
  if (hand === "keyboard") await poll(hasFocus).toBe(true);
  await step("Padding X", 1);
  await expectEdited("+  padding: 0 var(--space-4);");
  await (hand === "mouse" ? press("Undo") : page.keyboard.press("ControlOrMeta+z"));
  await styleOf("h1", "paddingLeft").toBe("16px");

  if (hand === "mouse") await page.locator("h1").dblclick({ position: { x: 30, y: 10 } });
  else await focus("textbox", "Text of #1");
  await page.locator("clicksmith-picker :is(.selection, .caret)").waitFor();
  // End does not move the caret on macOS.
  for (const key of ["ControlOrMeta+a", "ArrowRight"]) await page.keyboard.press(key);
  await page.keyboard.type(" there");
  await poll(() => page.locator("h1").textContent()).toBe("Hello there");
  await page.keyboard.press("Enter");
  await expectEdited("Hello there");

  await mark("h2");
  await find("textbox", "Text of #2").waitFor();
  await step("Font size", 1);
  await expectText("alert", undefined, "styles 2 elements on this page");
  await styleOf("h2", "fontSize").toBe("16px");
  await press(await panel.getByRole("button", { name: /^Ask / }).innerText());
  await expectStatus("Ready");
  await styleOf("h2", "fontSize").toBe("16px");
  await press("Show preview");
  await styleOf("h2", "fontSize").toBe("24px");

  await mark("h1");
  await press("Tune #3");
  await step("Padding Y", 1);
  await expectEdited("+  padding: var(--space-1) var(--space-3);");
  await press("Done");
  await focus("textbox", "Prompt");
  await page.keyboard.type("Anything new?\n");
  await expectText("region", "Plan", "I know of the padding.");

  expect(git(app.root, "status", "--porcelain")).toBe("");
  await press("Apply");
  await expectStatus("Applied");
  expect(git(app.root, "show", `HEAD:${file}`)).toBe(handedOver.trim());
  expect(git(app.root, "show", `HEAD:${sheet}`)).toBe(
    CSS.replace("0 var(--space-1)", "var(--space-1) var(--space-3)").trim(),
  );
  await styleOf("h1", "padding").toBe("4px 16px");
}
