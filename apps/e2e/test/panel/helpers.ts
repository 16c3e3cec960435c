import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { accessibilityFaults } from "../../src/support/axe.js";
import { launchChromium } from "../../src/support/chromium.js";
import { openFramedPanel } from "../../src/support/framed-panel.js";

/** Gives the function that opens a panel for one test, in a browser that the file's tests share. */
export function usePanels() {
  let browser;
  beforeAll(async () => {
    // This replaces Playwright's own list, which turns off the partitioning of frames' storage.
    browser = await launchChromium(["--disable-features=HttpsUpgrades,OptimizationHints,MediaRouter"]);
  });
  afterAll(() => browser?.close());

  return async (options = {}) => {
    const opened = await openFramedPanel(browser, options);
    onTestFinished(async () => {
      await opened.cleanup();
      expect(opened.faults).toEqual([]);
    });
    return {
      ...opened,
      ...controlsOf(opened.panel),
      git: (...args) => execFileSync("git", args, { cwd: opened.cwd, encoding: "utf8" }).trim(),
      read: (file) => fs.readFileSync(path.join(opened.cwd, file), "utf8"),
      write: (file, text, mode?) => fs.writeFileSync(path.join(opened.cwd, file), text, { mode }),
      expectAccessible: async () =>
        expect(await accessibilityFaults(opened.page.frames().at(-1))).toEqual([]),
    };
  };
}

export function controlsOf(panel) {
  const find = (role, name?) => panel.getByRole(role, { name, exact: true });
  return {
    find,
    /** Reaches a control with Tab alone. */
    tabTo: async (keyboard, role, name) => {
      await find(role, name).waitFor();
      for (let presses = 0; !(await find(role, name).evaluate((node) => node.matches(":focus"))); presses++) {
        expect(presses).toBeLessThan(60);
        await keyboard.press("Tab");
      }
    },
    press: (name) => find("button", name).click(),
    expectText: (role, name, text) => expect.poll(() => find(role, name).innerText()).toContain(text),
    expectStatus: (text) => expect.poll(() => find("status", "Run status").innerText()).toBe(text),
    ask: async (prompt, agent?) => {
      if (agent) await find("combobox", "Agent").selectOption(agent);
      await find("textbox", "Prompt").fill(prompt);
      await find("button", "Send").click();
      await expect.poll(() => find("textbox", "Prompt").inputValue()).toBe("");
    },
  };
}
