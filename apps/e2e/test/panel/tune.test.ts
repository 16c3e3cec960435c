import { expect, test } from "vitest";
import { accessibilityFaults } from "../../src/support/axe.js";
import { createExampleApp } from "../../src/support/example-app.js";
import { createFixtureApp, git, writeFiles } from "../../src/support/fixture-app.js";
import { IS_SLOW, slowOnly } from "../slow.js";
import { HANDS } from "./hands.js";
import { openApp } from "./open-app.js";
import { expectTuning } from "./tune-journey.js";

const LONG = { timeout: 300_000 };

test.each(HANDS)("tuning on Vite by %s, from the first mark to the commit", LONG, (hand) =>
  expectTuning("react", hand),
);

test.runIf(IS_SLOW)(
  "the example is tuned with no agent, and at 390 px the panel is a bar",
  LONG,
  async () => {
    const app = await createExampleApp();
    const { page, find, press, mark, step, poll, styleOf, expectEdited, expectStatus } = await openApp(
      app,
      "mouse",
    );
    await page.locator(".hero > p").dblclick({ modifiers: ["Alt"] });
    await page.locator("clicksmith-picker .selection").waitFor();
    await page.keyboard.type("Pay less.");
    // With no Enter yet, the next words are still the heading's.
    await page.locator("h1").dblclick({ modifiers: ["Alt"] });
    await find("textbox", "New text of the next element").waitFor();
    await page.keyboard.type("Fair prices\n");
    await expectEdited("<h1>Fair prices</h1>");
    await expectEdited("<p>Pay less.</p>");
    await press("Choose: Color");
    await press("--brand");
    // The docs page has a `.hero h1` too, so that rule is left alone.
    await expectEdited('<h1 style={{ color: "var(--brand)" }}>');
    expect(await accessibilityFaults(page.frames().at(-1))).toEqual([]);

    await mark(".featured .button");
    await find("textbox", "Text of #3").waitFor();
    await step("Radius", 1);
    await press("Change every .button");
    await expectEdited("+  border-radius: 12px;");
    await styleOf(".signup .button", "borderRadius").toBe("12px");
    await find("combobox", "Add a class").fill("prim");
    await find("option", "primary").click();
    await expectEdited('<Button className="primary">Get started');

    await page.setViewportSize({ width: 390, height: 844 });
    await press("Done");
    await expectStatus("Ready");
    const height = async () => (await page.locator("clicksmith-picker .panel").boundingBox()).height;
    await poll(height).toBeLessThan(250);
    await press("Whole panel");
    await poll(height).toBeGreaterThan(400);
    await press("Apply");
    await expectStatus("Applied");
    expect(git(app.root, "show", "--shortstat", "--format=")).toContain(
      "2 files changed, 4 insertions(+), 4 del",
    );
  },
);

test.each([
  {
    version: 4,
    packages: { tailwindcss: "tailwindcss", "@tailwindcss/vite": "@tailwindcss/vite" },
    files: {
      "vite.config.js": `import react from "@vitejs/plugin-react"; import tailwind from "@tailwindcss/vite";
        export default { plugins: [react(), tailwind()] };`,
      "src/styles.css":
        '@import "tailwindcss";\n@theme { --spacing: 5px; --color-brand: #0a7; }\nh1 { font-weight: 500 }\n',
    },
    padding: "35px",
    // A class would lose to the rule outside the layers.
    weight: 'style={{ fontWeight: "600" }}',
  },
  ...slowOnly({
    version: 3,
    packages: { tailwindcss: "tailwindcss3" },
    files: {
      "postcss.config.js": "export default { plugins: { tailwindcss: {} } };",
      "tailwind.config.js":
        'export default { content: ["./src/**/*.jsx"], theme: { extend: { colors: { brand: "#0a7" } } } };',
      "src/styles.css": "@tailwind base;\n@tailwind utilities;\nh1 { font-weight: 500 }\n",
    },
    padding: "28px",
    weight: "font-semibold",
  }),
])("Tailwind $version: the class in force steps through the project's scale", LONG, async (setup) => {
  const title = 'export const Title = () => <h1 className="p-2 md:px-6 text-sm text-brand">Hello</h1>;\n';
  const app = await createFixtureApp("react", {
    ...setup,
    files: { ...setup.files, "src/Title.jsx": title },
  });
  const { page, panel, find, press, mark, step, styleOf, expectEdited, expectText } = await openApp(
    app,
    "mouse",
  );
  await styleOf("h1", "fontSize").toBe("14px");
  await mark("h1");
  await press("Tune #1");
  writeFiles(app.root, { "notes.txt": "mine" });
  await step("Padding X", 1);
  await press("Include my uncommitted changes");
  await expectEdited('"p-2 md:px-7 text-sm text-brand"');
  // Back at the start, the run has no change, and can still go on.
  await press("Less: Padding X");
  await expectText("status", "Last edit", "Edited");
  expect(await panel.locator(".notice").count()).toBe(0);
  expect(await page.locator("h1").getAttribute("class")).toContain("md:px-6");
  await step("Padding X", 1);
  await expectEdited('"p-2 md:px-7 text-sm text-brand"');
  await styleOf("h1", "paddingLeft").toBe(setup.padding);
  await step("Font size", 1);
  await expectEdited('"p-2 md:px-7 text-base text-brand"');
  await press("Choose: Fill");
  await press("bg-brand");
  await expectEdited('text-brand bg-brand"');
  await styleOf("h1", "backgroundColor").toBe("rgb(0, 170, 119)");
  await step("Weight", 1);
  await expectEdited(setup.weight);
  await styleOf("h1", "fontWeight").toBe("600");
  await press("Remove the class text-brand");
  await find("spinbutton", "Margin ↑").fill("13px");
  await find("spinbutton", "Margin ↑").press("Enter");
  await expectEdited("mt-[13px]");
  await styleOf("h1", "marginTop").toBe("13px");
  expect(await page.locator("h1").getAttribute("class")).not.toContain("text-brand");
});
