import { expect } from "vitest";
import { slowOnly } from "../slow.js";
import { controlsOf } from "./helpers.js";

export const HANDS = ["mouse", ...slowOnly("keyboard")] as const;

/** What a user does to the real picker and its panel, with the mouse or with the keyboard alone. */
export function handsOn(page, hand: (typeof HANDS)[number]) {
  const panel = page.frameLocator('iframe[title="ClickSmith"]');
  const controls = controlsOf(panel);
  const { find } = controls;
  const { keyboard } = page;

  async function focus(control) {
    if (hand === "mouse") return control.click();
    await expect.poll(() => control.isEnabled()).toBe(true);
    const nextKey = (node) => {
      if (node === document.activeElement) return undefined;
      const isAhead = document.activeElement.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING;
      return isAhead ? "Tab" : "Shift+Tab";
    };
    for (let presses = 0, key = await control.evaluate(nextKey); key; key = await control.evaluate(nextKey)) {
      expect(presses++).toBeLessThan(80);
      await keyboard.press(key);
    }
  }

  async function use(control, key) {
    await focus(control);
    if (hand === "keyboard") await keyboard.press(key);
  }

  async function tabInPage(control) {
    for (let presses = 0; !(await control.evaluate((node) => node.matches(":focus"))); presses++) {
      expect(presses).toBeLessThan(80);
      await keyboard.press("Tab");
    }
  }

  /** Picking starts in the middle of the window, which these pages leave empty, so at the body. */
  async function walkTo(element) {
    const keys = await element.evaluate((node) => {
      const path = [];
      for (let each = node; each !== document.body; each = each.parentElement) {
        const siblings = [...each.parentElement.children].filter((child) => child.checkVisibility());
        path.unshift("ArrowDown", ...Array(siblings.indexOf(each)).fill("ArrowRight"));
      }
      return path;
    });
    await keyboard.press("Control+Shift+Period");
    await page.locator("clicksmith-picker .outline").waitFor();
    for (const key of [...keys, "Enter"]) await keyboard.press(key);
  }

  return {
    ...controls,
    panel,
    focus: (role, name) => focus(find(role, name)),
    /** The open panel keeps the keys, so the keyboard closes it first. */
    enterPage: async (control) => {
      if (hand === "mouse") return control.click();
      await keyboard.press("Escape");
      await page.locator('iframe[title="ClickSmith"]').waitFor({ state: "hidden" });
      await tabInPage(control);
    },
    enterPanel: async () => {
      if (hand === "mouse") return;
      await tabInPage(page.getByRole("button", { name: /^Panel/ }));
      await keyboard.press("Enter");
      await expect.poll(() => panel.locator("body").evaluate(() => document.hasFocus())).toBe(true);
    },
    press: (name) => use(find("button", name), "Enter"),
    toggle: (name) => use(find("checkbox", name), "Space"),
    mark: (selector) =>
      hand === "mouse"
        ? page.locator(selector).click({ modifiers: ["Alt"], position: { x: 30, y: 10 } })
        : walkTo(page.locator(selector)),
    choose: async (group, name) => {
      if (hand === "mouse") return find("radio", name).click();
      await focus(find("radiogroup", group).getByRole("radio", { checked: true }));
      // An arrow chooses each radio that it passes.
      const radios = find("radiogroup", group).getByRole("radio");
      const from = await radios.evaluateAll((all) => all.findIndex(({ checked }) => checked));
      const to = await find("radio", name).evaluate((node) =>
        [...node.closest("[role=radiogroup]").querySelectorAll("input")].indexOf(node),
      );
      for (let at = from; at !== to; ) {
        await keyboard.press(to > at ? "ArrowRight" : "ArrowLeft");
        at += Math.sign(to - at);
        await radios.nth(at).and(panel.locator(":checked:focus")).waitFor();
      }
    },
    step: async (name, times) => {
      if (hand === "keyboard") await focus(find("spinbutton", name));
      for (let done = 0; done < times; done++)
        await (hand === "mouse" ? find("button", `More: ${name}`).click() : keyboard.press("ArrowUp"));
    },
  };
}
