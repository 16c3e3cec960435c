import type { Region, ShownMark } from "@clicksmith/protocol";
import { currentApp } from "../page/conditions.js";
import { oncePerFrame } from "../page/once-per-frame.js";
import { isSameRegion, type Picked, rectOfPicked } from "../page/region.js";
import { lineageOf, type Root, rootOf } from "../page/tree.js";
import { clamp, cover, h } from "../ui/dom.js";
import type { Host } from "../ui/host.js";
import { findAgain, isStillMarked } from "./find-again.js";

export interface Badges {
  /** Shows a placeholder badge until the panel answers. */
  offer(offer: string, picked: Picked): void;
  /** The id of the mark that is on this already, or its offer while it has no id. */
  find(picked: Picked): number | string | undefined;
  /** Where the marks that show are, by id. */
  rects(): Map<number, DOMRect>;
  /** Replaces the placeholder with the mark's badge. No id means that the panel refused the mark. */
  settle(offer: string, id?: number): void;
  setMarks(marks: ShownMark[]): void;
  /** Shows these pages of the panel's beside their marks, by id. In a frame, a note is out of the app's reach. */
  setNotes(urls: Map<number, string>): void;
  elementOf: (id: number) => Element | undefined;
  emphasize(id: number | null, scroll?: boolean): void;
  refresh(): void;
}

interface Badge {
  box: HTMLElement;
  button: HTMLButtonElement;
  note?: HTMLIFrameElement;
  element?: Element;
  region?: Region;
  mark?: ShownMark;
}

/** As in the style sheet. */
const NOTE = { width: 260, height: 84 };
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

  /** Where the badge belongs now. It looks for the element again if that is gone. */
  function measure(badge: Badge): DOMRect | undefined {
    const { mark, region } = badge;
    if (mark?.route !== undefined && mark.route !== currentApp().route) return undefined;
    const known = badge.element?.isConnected && badge.element.ownerDocument.defaultView && badge.element;
    if (mark && !(known && isStillMarked(known, mark))) attach(badge, findAgain(mark));
    const { element } = badge;
    return element?.checkVisibility() && inView.get(element) !== false
      ? rectOfPicked({ element, region })
      : undefined;
  }

  function draw(): void {
    // All reads come before all writes, so that the page is laid out once.
    const rects = [...badges.values()].map((badge) => [badge, measure(badge)] as const);
    for (const [{ box, button, note }, rect] of rects) {
      box.hidden = !rect;
      if (!rect) continue;
      cover(box, rect);
      button.style.left = `${clamp(4 - rect.x, -12, rect.width)}px`;
      button.style.top = `${clamp(4 - rect.y, -18, rect.height)}px`;
      if (!note) continue;
      note.style.left = `${Math.min(-6, innerWidth - NOTE.width - rect.x)}px`;
      note.style.top = `${Math.min(rect.height + 2, innerHeight - NOTE.height - rect.y)}px`;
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
    offer: (offer, { element, region }) => attach(Object.assign(add(offer), { region }), element),
    find: ({ element, region }) =>
      [...badges].find(
        ([, badge]) => measure(badge) && badge.element === element && isSameRegion(badge.region, region),
      )?.[0],
    rects: () =>
      new Map(
        [...badges.values()].flatMap((badge) => {
          const rect = measure(badge);
          return badge.mark && rect ? [[badge.mark.id, rect] as const] : [];
        }),
      ),
    settle(offer, id) {
      const { element, region } = badges.get(offer) ?? {};
      if (id !== undefined && element) attach(Object.assign(badges.get(id) ?? add(id), { region }), element);
      remove(offer);
      refresh();
    },
    setMarks(marks) {
      for (const [key, { mark }] of badges) if (mark && !marks.some(({ id }) => id === key)) remove(key);
      for (const mark of marks) {
        const badge = Object.assign(badges.get(mark.id) ?? add(mark.id), { mark, region: mark.region });
        Object.assign(badge.button, {
          textContent: `#${mark.id}`,
          ariaLabel: `Mark ${mark.id}`,
          disabled: false,
        });
        badge.box.classList.toggle("stale", mark.stale === true);
      }
      refresh();
    },
    setNotes(urls) {
      for (const [key, badge] of badges) {
        const src = urls.get(Number(key));
        if (src === badge.note?.src) continue;
        badge.note?.remove();
        const attributes = { class: "note", title: `Note on #${key}`, referrerpolicy: "origin", inert: "" };
        badge.note = src ? badge.box.appendChild(h("iframe", { ...attributes, src })) : undefined;
      }
      refresh();
    },
    elementOf(id) {
      const badge = badges.get(id);
      if (badge) measure(badge);
      return badge?.element?.isConnected ? badge.element : undefined;
    },
    emphasize(id, scroll) {
      for (const [key, { box, element }] of badges) {
        box.classList.toggle("emphasized", key === id);
        if (key === id && scroll) element?.scrollIntoView({ block: "nearest", behavior: "smooth" });
      }
    },
  };
}
