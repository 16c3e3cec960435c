import type { ShownMark } from "@clicksmith/protocol";
import { currentApp } from "../page/conditions.js";
import { oncePerFrame } from "../page/once-per-frame.js";
import { lineageOf, type Root, rectOf, rootOf } from "../page/tree.js";
import { clamp, cover, h } from "../ui/dom.js";
import type { Host } from "../ui/host.js";
import { findAgain } from "./find-again.js";

export interface Badges {
  /** Shows a placeholder badge until the panel answers. */
  offer(offer: string, element: Element): void;
  /** Replaces the placeholder with the mark's badge. No id means that the panel refused the mark. */
  settle(offer: string, id?: number): void;
  setMarks(marks: ShownMark[]): void;
  emphasize(id: number | null, scroll?: boolean): void;
  refresh(): void;
}

interface Badge {
  box: HTMLElement;
  button: HTMLButtonElement;
  element?: Element;
  mark?: ShownMark;
}

const MOVES = ["scroll", "transitionend", "animationend", "load"];

/** The `#N` badges. With none to show, nothing here watches the page. */
export function createBadges(host: Host, signal: AbortSignal, press: (id: number) => void): Badges {
  /** By the mark's id, or by the offer until it has one. */
  const badges = new Map<number | string, Badge>();
  const group = host.layer.appendChild(h("div", {}));
  const refresh = oncePerFrame(draw);
  const roots = new Set<Root>();
  const inView = new WeakMap<Element, boolean>();
  const mutations = new MutationObserver(refresh);
  const sizes = new ResizeObserver(refresh);
  // Detects an element that a scroll container has clipped.
  const intersections = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) inView.set(target, isIntersecting);
    refresh();
  });

  function draw(): void {
    const { route } = currentApp();
    // All reads come before all writes, so that the page is laid out once.
    const rects = [...badges.values()].map((badge) => {
      const isLost = !badge.element?.isConnected || !badge.element.ownerDocument.defaultView;
      const isHere = !badge.mark || (badge.mark.route ?? route) === route;
      if (isLost && isHere && badge.mark) attach(badge, findAgain(badge.mark));
      const { element } = badge;
      const shows = isHere && element?.checkVisibility() && inView.get(element) !== false;
      return [badge, shows && element ? rectOf(element) : undefined] as const;
    });
    for (const [{ box, button }, rect] of rects) {
      box.hidden = !rect;
      if (!rect) continue;
      cover(box, rect);
      button.style.left = `${clamp(4 - rect.x, -12, rect.width)}px`;
      button.style.top = `${clamp(4 - rect.y, -18, rect.height)}px`;
    }
  }

  function attach(badge: Badge, element: Element | undefined): void {
    badge.element = element;
    if (!element) return;
    intersections.observe(element);
    sizes.observe(element);
    for (const ancestor of lineageOf(element)) watch(rootOf(ancestor));
  }

  function watch(root: Root): void {
    if (roots.has(root)) return;
    roots.add(root);
    mutations.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    for (const type of MOVES) root.addEventListener(type, refresh, { capture: true, passive: true });
  }

  function add(key: number | string): Badge {
    const button = h("button", { class: "badge", disabled: "" }, "…");
    const badge: Badge = { button, box: group.appendChild(h("div", { class: "mark", hidden: "" }, button)) };
    host.on(button, "click", () => badge.mark && press(badge.mark.id));
    badges.set(key, badge);
    watch(document);
    sizes.observe(host.layer);
    refresh();
    return badge;
  }

  function remove(key: number | string): void {
    badges.get(key)?.box.remove();
    badges.delete(key);
    if (badges.size > 0) return;
    for (const observer of [mutations, sizes, intersections]) observer.disconnect();
    for (const root of roots) for (const type of MOVES) root.removeEventListener(type, refresh, true);
    roots.clear();
  }

  signal.addEventListener("abort", () => [...badges.keys()].forEach(remove));
  return {
    refresh,
    offer: (offer, element) => attach(add(offer), element),
    settle(offer, id) {
      const element = badges.get(offer)?.element;
      if (id !== undefined && element) attach(badges.get(id) ?? add(id), element);
      remove(offer);
      refresh();
    },
    setMarks(marks) {
      for (const [key, { mark }] of badges) if (mark && !marks.some(({ id }) => id === key)) remove(key);
      for (const mark of marks) {
        const badge = Object.assign(badges.get(mark.id) ?? add(mark.id), { mark });
        Object.assign(badge.button, {
          textContent: `#${mark.id}`,
          ariaLabel: `Mark ${mark.id}`,
          disabled: false,
        });
        badge.box.classList.toggle("stale", mark.stale === true);
      }
      refresh();
    },
    emphasize(id, scroll) {
      for (const [key, { box, element }] of badges) {
        box.classList.toggle("emphasized", key === id);
        if (key === id && scroll) element?.scrollIntoView({ block: "nearest", behavior: "smooth" });
      }
    },
  };
}
