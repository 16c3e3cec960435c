import { host } from "../browser/host.js";
import { closePanel, page, tellPage } from "../browser/page-channel.js";
import { toggleOutlines } from "../state/outlines.js";
import { flip } from "../state/preview.js";
import { finishTuning } from "../state/tune/enter.js";
import { tunedMark } from "../state/tune/tuned.js";
import { showsSideBySide } from "../state/variants.js";
import { showsHistory } from "../state/view.js";

/** The picker's shortcuts, which cannot reach it from inside the frame. */
export function listenToKeys(): void {
  addEventListener("keydown", (event) => {
    const action = event.isComposing ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  // The page cannot see Alt while the pointer or the focus is in the frame.
  addEventListener("pointermove", ({ altKey, buttons }) => {
    if (altKey && buttons === 0 && !host.isWindow) tellPage({ type: "alt", held: true });
  });
  addEventListener("keyup", ({ key }) => key === "Alt" && tellPage({ type: "alt", held: false }));
}

export function togglePicking(): void {
  tellPage({ type: "pick", picking: !page.value.picking });
}

function actionFor({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): (() => void) | undefined {
  // An open popover takes the key to close.
  if (key === "Escape") return document.querySelector(":popover-open") ? undefined : goBack;
  if (!shiftKey || !(ctrlKey || metaKey)) return undefined;
  if (code === "Period") return togglePicking;
  if (code === "Semicolon") return toggleOutlines;
  return code === "Comma" ? flip : undefined;
}

function goBack(): void {
  if (page.value.picking) togglePicking();
  else if (showsHistory.value) showsHistory.value = false;
  else if (showsSideBySide.value) showsSideBySide.value = false;
  else if (tunedMark.value) finishTuning();
  else if (!host.isWindow) closePanel();
}
