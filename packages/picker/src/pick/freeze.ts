import { HOVERED, styleRulesOf } from "../page/style-rules.js";
import { contentOf, HOST_TAG, type Root } from "../page/tree.js";

/** Not the escaped one in a class name such as Tailwind's `md\:hover\:flex`. */
const HOVER = /(?<!\\):hover\b/g;

/** Holds hover styles, animations and videos as they are now, until `signal` aborts. */
export function freezePage(signal: AbortSignal, root: Root = document): void {
  const undo = (step: () => void): void => signal.addEventListener("abort", step);

  for (const element of root.querySelectorAll(":hover")) {
    element.setAttribute(HOVERED, "");
    undo(() => element.removeAttribute(HOVERED));
  }
  // An attribute has the same specificity as `:hover`, and each rule keeps its place in the cascade.
  for (const { rule } of styleRulesOf(root)) {
    const selector = rule.selectorText;
    const pinned = selector?.replace(HOVER, `[${HOVERED}]`);
    if (pinned === selector) continue;
    rule.selectorText = pinned;
    undo(() => (rule.selectorText = selector));
  }

  const pauseAnimations = (): void => {
    for (const animation of root.getAnimations().filter(({ playState }) => playState === "running")) {
      animation.pause();
      undo(() => animation.playState === "paused" && animation.play());
    }
  };
  pauseAnimations();
  root.addEventListener("animationstart", pauseAnimations, { capture: true, signal });

  for (const video of [...root.querySelectorAll("video")].filter(({ paused }) => !paused)) {
    video.pause();
    undo(() => void video.play().catch(console.warn));
  }
  for (const element of root.querySelectorAll(`:not(${HOST_TAG})`)) {
    const content = contentOf(element);
    if (content) freezePage(signal, content);
  }
}
