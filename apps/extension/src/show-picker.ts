import type { Picker, PickerConfig } from "@clicksmith/protocol";
import { browser } from "wxt/browser";

declare global {
  /** Left in the page by `entrypoints/picker.ts`. */
  var clicksmithPicker: ((config: PickerConfig) => Picker) | undefined;
}

/** Mounts the picker, once. It runs in the page's own world, where the frameworks keep their debug data. */
export async function showPicker(
  tabId: number,
  repoRoot: string | undefined,
  { toggle }: { toggle: boolean },
): Promise<void> {
  const page = { target: { tabId }, world: "MAIN" } as const;
  const config: PickerConfig = { panelUrl: `${location.origin}/panel.html`, repoRoot };
  await browser.scripting.executeScript({ ...page, files: ["/picker.js"] });
  await browser.scripting.executeScript({
    ...page,
    args: [config, toggle],
    func: (config: PickerConfig, toggle: boolean) => {
      const picker = globalThis.clicksmithPicker?.(config);
      if (toggle) picker?.toggle();
    },
  });
}
