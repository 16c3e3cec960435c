import { expect, test } from "vitest";
import { accessibilityFaults } from "../../src/support/axe.js";
import { createFixtureApp } from "../../src/support/fixture-app.js";
import { WITH_BROWSER } from "../headless/helpers.js";
import { openApp } from "./open-app.js";

const paint = (color) => [{ write: "src/styles.css", content: `body { background: ${color} }\n` }];

/** Of a corner of each picture. */
const colorsOf = (images) =>
  Promise.all(
    images.map(async (image) => {
      await image.decode();
      const canvas = new OffscreenCanvas(1, 1).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const [red, , blue] = canvas.getImageData(0, 0, 1, 1).data;
      return red > blue ? "red" : blue > red ? "blue" : "grey";
    }),
  );

test("each variant has its own picture, and they show side by side", { timeout: 300_000 }, async () => {
  const claude = [
    { when: "quietest", steps: paint("red") },
    { when: "Paint", steps: paint("blue") },
  ];
  const app = await createFixtureApp("react");
  const { page, panel, find, press, choose, mark, poll } = await openApp(app, "mouse", claude, WITH_BROWSER);
  const pictures = () => panel.getByRole("img", { name: /^Picture of/ }).evaluateAll(colorsOf);
  await mark("h1");
  await find("textbox", "Prompt").fill("Paint it");
  await press("Try variants");
  await choose("Variants", "Try 2");
  await press("Send");
  await poll(pictures).toEqual(["red", "blue"]);

  await press("Side by side");
  await find("heading", "Side by side").waitFor();
  await poll(pictures).toEqual(["red", "blue"]);
  expect((await page.locator("clicksmith-picker .panel").boundingBox()).width).toBeGreaterThan(1000);
  expect(await accessibilityFaults(page.frames().at(-1))).toEqual([]);
  await page.keyboard.press("2");
  await poll(() => find("radio", "Bold, Ready").isChecked()).toBe(true);
  await poll(async () => (await page.locator("clicksmith-picker .panel").boundingBox()).width).toBe(380);
});
