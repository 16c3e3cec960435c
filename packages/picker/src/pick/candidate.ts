import type { Picked } from "../page/region.js";
import { holderOf, viewportOf } from "../page/tree.js";
import { elementAt, elementHitBy } from "./hit-test.js";
import { restorePointerEvents } from "./pointer-events.js";
import { areaBetween, selectionUnder } from "./regions.js";
import { walk } from "./walk.js";

export interface CandidateTracker {
  isOn(): boolean;
  start(): void;
  stop(): void;
  /** Records the pointer's position. It does no hit test while tracking is off. */
  follow(event: PointerEvent): void;
  step(key: string): void;
  /** From now on a move of the pointer drags out an area. With no event, the drag is over. */
  dragFrom(event: PointerEvent | undefined): void;
  picked(): Picked | undefined;
}

/** Pointer moves under this many pixels do not undo a selection made with the arrow keys. */
const JITTER = 4;
/** A press that moves less than this many pixels on either axis is a click. */
const MIN_AREA = 8;

/**
 * Tracks what a click would mark: the element or the selected text under the pointer, the element that the
 * arrow keys led to, or the area being dragged.
 */
export function trackCandidate(show: (picked: Picked | undefined) => void): CandidateTracker {
  let pointer: PointerEvent | undefined;
  let walked: { element: Element; trail: Element[] } | undefined;
  /** Cached until the next pointer event. The browser also sends one when the page moves under the pointer. */
  let under: Element | undefined;
  let dragStart: PointerEvent | undefined;
  let frame: number | undefined;

  function picked(): Picked | undefined {
    if (dragStart && pointer && isDrag(dragStart, pointer)) return areaBetween(dragStart, pointer);
    const selection = pointer && !walked ? selectionUnder(pointer) : undefined;
    const element = target();
    return selection ?? (element && { element });
  }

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

  // Runs every frame while tracking, so that the outline follows scrolling, animation and hot reloads.
  function draw(): void {
    frame = requestAnimationFrame(draw);
    show(picked());
  }

  return {
    picked,
    dragFrom(event) {
      dragStart = event;
    },
    isOn: () => frame !== undefined,
    start() {
      frame ??= requestAnimationFrame(draw);
    },
    stop() {
      if (frame === undefined) return;
      cancelAnimationFrame(frame);
      frame = walked = under = dragStart = undefined;
      show(undefined);
      restorePointerEvents();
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
      show({ element });
    },
  };
}

function isDrag(from: PointerEvent, to: PointerEvent): boolean {
  const distance = Math.min(Math.abs(to.pageX - from.pageX), Math.abs(to.pageY - from.pageY));
  return from.view === window && to.view === window && distance >= MIN_AREA;
}
