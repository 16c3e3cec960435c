import type { NewElement, PageMessage, PanelMessage, ShownMark } from "@clicksmith/protocol";
import type { Frame, Page } from "playwright-core";

/** The far end of the picker's messages, for tests of what the picker does and offers. */
export interface Probe {
  heard: PageMessage[];
  frame(): Promise<Frame>;
  tell(message: PanelMessage): Promise<void>;
  /** The mark that the picker offers as a result of `action`. */
  offered(action: () => Promise<unknown>): Promise<NewElement>;
  /** Alt+clicks the middle of an element, whatever lies over it, then closes the panel. */
  mark(selector: string): Promise<NewElement>;
}

// It takes every mark, and keeps them over a reload, as the panel does.
const PANEL = `<!doctype html><textarea aria-label="Prompt"></textarea><script>
const tell = (window.tell = (clicksmith) => parent.postMessage({ clicksmith }, "*"));
onfocus = () => document.querySelector("textarea").focus();
onmessage = async ({ data: { clicksmith } }) => {
  if (clicksmith.type === "typed") document.querySelector("textarea").value += clicksmith.text;
  else (await answer(clicksmith)).forEach(tell);
};
tell({ type: "ready" });
tell({ type: "focusable" });
</script>`;

/** Answers the picker's request for `/panel` with a page that records what it is sent. */
export async function probePicker(page: Page, { takesMarks = true } = {}): Promise<Probe> {
  const heard: PageMessage[] = [];
  let onMark: ((element: NewElement) => void) | undefined;
  const marks: ShownMark[] = [];
  await page.exposeFunction("answer", (message: PageMessage): PanelMessage[] => {
    heard.push(message);
    if (message.type === "page") return [{ type: "marks", marks }];
    if (message.type !== "mark") return [];
    onMark?.(message.element);
    if (!takesMarks) return [{ type: "mark-refused", offer: message.offer }];
    const { locator, fallbacks, route, region } = message.element;
    const id = marks.push({ id: marks.length + 1, locator, fallbacks, route, region });

    return [
      { type: "mark-taken", offer: message.offer, id },
      { type: "marks", marks },
    ];
  });
  await page.route(
    ({ pathname }) => pathname === "/panel",
    (route) => route.fulfill({ contentType: "text/html", body: PANEL }),
  );

  const probe: Probe = {
    heard,
    async frame() {
      const handle = await page.waitForSelector('[data-state="ready"] iframe', { state: "attached" });
      return (await handle.contentFrame()) as Frame;
    },
    async tell(message) {
      await (await probe.frame()).evaluate(`tell(${JSON.stringify(message)})`);
    },
    async offered(action) {
      const offer = new Promise<NewElement>((resolve, reject) => {
        onMark = resolve;
        setTimeout(() => reject(new Error("The picker offered no mark.")), 30_000).unref();
      });
      return (await Promise.all([offer, action()]))[0];
    },
    async mark(selector) {
      const element = await probe.offered(() => page.click(selector, { modifiers: ["Alt"], force: true }));
      await probe.tell({ type: "open", open: false });
      await page.waitForSelector("clicksmith-picker .panel", { state: "hidden" });
      return element;
    },
  };
  return probe;
}
