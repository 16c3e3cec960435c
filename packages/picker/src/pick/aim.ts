import { holderOf, viewportOf } from "../page/tree.js";
import { endExposure } from "./expose.js";
import { elementAt, elementHitBy } from "./hit-test.js";
import { walk } from "./walk.js";

export interface Aim {
  isOn(): boolean;
  start(): void;
  stop(): void;
  /** Notes where the pointer is, which costs nothing while the aim is off. */
  follow(event: PointerEvent): void;
  step(key: string): void;
  target(): Element | undefined;
}

/** A hand that rests on the mouse should not undo a walk by the arrow keys. */
const JITTER = 4;

/** The element that a click would mark: the one under the pointer, or where the arrow keys led from it. */
export function createAim(show: (element: Element | undefined) => void): Aim {
  let pointer: PointerEvent | undefined;
  let walked: { element: Element; trail: Element[] } | undefined;
  /** It holds until the next pointer event, which the browser also sends when the page moves under the pointer. */
  let under: Element | undefined;
  let frame: number | undefined;

  function target(): Element | undefined {
    if (walked?.element.isConnected) return walked.element;
    if (!under?.isConnected) under = hitTest();
    return under === document.documentElement ? document.body : under;
  }

  function hitTest(): Element | undefined {
    if (!pointer) return elementAt(innerWidth / 2, innerHeight / 2);
    const holder = pointer.view ? holderOf(pointer.view.document) : undefined;
    const { x, y, scale } = holder ? viewportOf(holder) : { x: 0, y: 0, scale: 1 };
    return elementAt(x + pointer.clientX * scale, y + pointer.clientY * scale);
  }

  // Every frame while aiming, so that it follows scrolling, animation and hot reloads alike.
  function draw(): void {
    frame = requestAnimationFrame(draw);
    show(target());
  }

  return {
    target,
    isOn: () => frame !== undefined,
    start() {
      frame ??= requestAnimationFrame(draw);
    },
    stop() {
      if (frame === undefined) return;
      cancelAnimationFrame(frame);
      frame = walked = under = undefined;
      show(undefined);
      endExposure();
    },
    follow(event) {
      if (
        walked &&
        pointer &&
        Math.hypot(event.screenX - pointer.screenX, event.screenY - pointer.screenY) < JITTER
      )
        return;
      pointer = event;
      under = elementHitBy(event);
      walked = undefined;
    },
    step(key) {
      const from = target();
      const trail = walked?.trail ?? [];
      const element = from && walk(from, key, trail.at(-1));
      if (!element) return;
      walked = {
        element,
        trail: key === "ArrowUp" ? [...trail, from] : key === "ArrowDown" ? trail.slice(0, -1) : [],
      };
      if (key !== "ArrowUp") element.scrollIntoView({ block: "nearest", inline: "nearest" });
      show(element);
    },
  };
}
