import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";

export const MARKER = "Flipped";
/** The watcher drops a second change that follows at once, and a person pauses too. */
const PAUSE_MS = 300;

/** From `cause` until the page's heading has, or has lost, the marker. A reload rejects. */
export async function timeChange(
  page: Page,
  showsMarker: boolean,
  cause: () => unknown,
  pauseMs = PAUSE_MS,
): Promise<number> {
  const watcher = await page.evaluateHandle(
    ({ marker, shows }) => ({
      changed: new Promise<number>((resolve) => {
        const observer = new MutationObserver(() => {
          if (document.querySelector("h1")?.textContent?.includes(marker) !== shows) return;
          observer.disconnect();
          resolve(Date.now());
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      }),
    }),
    { marker: MARKER, shows: showsMarker },
  );
  await sleep(pauseMs);
  const start = Date.now();
  await cause();
  return (await watcher.evaluate(({ changed }) => changed)) - start;
}
