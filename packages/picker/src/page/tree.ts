// The page as one tree, through open shadow roots and same-origin frames. A frame's nodes have their own
// classes, so nothing here uses `instanceof`.

export const HOST_TAG = "clicksmith-picker";

export type Root = Document | ShadowRoot;

export function isElement(node: unknown): node is Element {
  return (node as Node | null | undefined)?.nodeType === Node.ELEMENT_NODE;
}

export function rootOf(element: Element): Root {
  return element.getRootNode() as Root;
}

/** The shadow host or the frame that holds a root. There is none above the picker's own document. */
export function holderOf(root: Root): Element | undefined {
  if (root === document) return undefined;
  return ("defaultView" in root ? root.defaultView?.frameElement : root.host) ?? undefined;
}

export function isInPicker(element: Element): boolean {
  return holderOf(rootOf(element))?.localName === HOST_TAG;
}

/** Whether the event is on the launcher, the panel or a badge. */
export function isPickerEvent(event: Event): boolean {
  const [target] = event.composedPath();
  return isElement(target) && isInPicker(target);
}

export function contentOf(element: Element): Root | undefined {
  return element.shadowRoot ?? (element as Partial<HTMLIFrameElement>).contentDocument ?? undefined;
}

export function parentOf(element: Element): Element | undefined {
  return element.parentElement ?? holderOf(rootOf(element));
}

/** The element, then its ancestors. */
export function lineageOf(element: Element): Element[] {
  const lineage: Element[] = [];
  for (let next: Element | undefined = element; next; next = parentOf(next)) lineage.push(next);
  return lineage;
}

export function childrenOf(element: Element): Element[] {
  return [...(contentOf(element)?.children ?? []), ...element.children].filter(
    ({ localName }) => localName !== HOST_TAG,
  );
}

/** In the coordinates of the picker's own window. */
export function rectOf(element: Element): DOMRect {
  const rect = element.getBoundingClientRect();
  const frame = holderOf(element.ownerDocument);
  if (!frame) return rect;
  const { x, y, scale } = viewportOf(frame);
  return new DOMRect(x + rect.x * scale, y + rect.y * scale, rect.width * scale, rect.height * scale);
}

/** Where a frame's content starts in the picker's own window, and how much it is scaled. */
export function viewportOf(frame: Element): { x: number; y: number; scale: number } {
  const { x, y, width } = rectOf(frame);
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  const scale = width / (frame as HTMLElement).offsetWidth || 1;
  return {
    x: x + (frame.clientLeft + Number.parseFloat(paddingLeft)) * scale,
    y: y + (frame.clientTop + Number.parseFloat(paddingTop)) * scale,
    scale,
  };
}
