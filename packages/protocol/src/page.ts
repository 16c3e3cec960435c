// What passes between the app's page, where the picker lives, and the panel's frame.
//
// Any script in the page can forge a `PageMessage` and read a `PanelMessage`. So the panel checks what it
// receives, lets none of it submit, answer, apply or start a first preview, and sends nothing secret.
import type { TUNED_PROPERTIES } from "./direct.js";
import type { Image } from "./shapes/common.js";
import type { App, Element, NewElement } from "./shapes/mark.js";
import type { RecentError } from "./shapes/session.js";

/** What a page's script has seen go wrong, as it came. It never leaves the page in this form. */
export type HeardError = { stack?: string | undefined } & (
  | { kind: "uncaught" | "console"; values: unknown[] }
  /** The status is 0 if no answer came. */
  | { kind: "request"; method: string; url: string; status: number }
);

/** The argument of `mountPicker`. The page can read all of it. */
export interface PickerConfig {
  /** Such as `http://127.0.0.1:8722/panel`. The picker adds `?origin=<the app's origin>`. */
  panelUrl: string;
  /** Absolute. Frameworks' debug data name files by absolute path, and a mark names them from here. */
  repoRoot?: string;
  /** The dev server's root, relative to the repository's. The default is the repository's root. */
  appDir?: string;
  /** Answers a `TargetQuery`, from the app's source. Without it the daemon finds a mark's target later. */
  targetUrl?: string;
}

/** What `mountPicker` gives its host: the dev server's boot script, or the extension. */
export interface Picker {
  /** Starts or ends picking, as the launcher does. */
  toggle(): void;
  /**
   * Says whether the page is being served a run's files. The badge shows while this is so, even if the panel
   * was never opened or cannot be reached.
   */
  setPreviewing(previewing: boolean): void;
  /** Says that the page is loading again for a preview, which lasts as long as its server takes to compile. */
  showReloading(): void;
  /** Takes an `error` or `unhandledrejection` event from before the picker was there, or what the host has seen fail. */
  hearError(heard: HeardError | { type: string }): void;
  unmount(): void;
}

export interface PageError {
  message: string;
  stack?: string;
  file?: string;
  line?: number;
  /** The page throws it with the user's own files too. */
  alsoBefore?: boolean;
}

/** The `data` of every `postMessage`, either way. */
export interface PageEnvelope<Message extends PageMessage | PanelMessage> {
  clicksmith: Message;
}

/** From the picker to the panel. Only `hello` is sent before the panel's `ready`. */
export type PageMessage =
  /** After each `ready`, and whenever a field changes. `open` is whether the frame shows, and `narrow` whether it spans the page. */
  | { type: "page"; app: App; theme: "light" | "dark"; open: boolean; picking: boolean; narrow?: boolean }
  /**
   * How many clicked elements are still being described. Each will come as a `mark`, unless that fails.
   * `at` is the time of a new click, which parts the words typed before it from those after.
   */
  | { type: "marking"; count: number; at?: number }
  /** Answers `focusable`, with what the user typed while the panel was loading. It counts once for each load. */
  | { type: "typed"; text: string }
  /** Answers `take-overview`. There is no `image` if no mark is in view or the page cannot be drawn. */
  | { type: "overview"; request: number; image?: Image }
  /** Answers `ping`, if this load of the page has not had a `ready` yet. */
  | { type: "hello" }
  /** A mark on offer. The panel answers with `mark-taken` or `mark-refused`. */
  | { type: "mark"; offer: string; app: App; element: NewElement }
  /** The user pressed a `#N` badge. */
  | { type: "focus-mark"; id: number }
  /** The Before/After control or its key. It counts only for a preview that the user has already started. */
  | { type: "flip"; side: PreviewSide }
  /** The keys 1 to 4, from 0. Like `flip`, it counts only while the user previews one of those variants. */
  | { type: "variant"; index: number }
  /** The tuned element without the trial, whenever that changes. There is no `inspection` if it is not in the page. */
  | { type: "inspected"; id: number; inspection?: Inspection }
  /** A double click on a mark. The text itself is typed in the panel. */
  | { type: "edit-text"; id: number }
  /** A press in the text that is being edited. */
  | { type: "caret"; at: number }
  /** The key that outlines what has changed. */
  | { type: "toggle-changes" }
  /** All that has failed on this route and side, oldest first. `at` is when each last did. */
  | { type: "recent-errors"; errors: (RecentError & { at: number })[] }
  /** Errors are sent only while a preview shows After. */
  | { type: "page-error"; error: PageError };

/** From the panel to the picker. */
export type PanelMessage =
  /** After each load of the frame, paired or not. */
  | { type: "ready" }
  /** The panel has drawn its first screen, so keys typed into it are no longer lost. */
  | { type: "focusable" }
  /** Sent each second by a panel in its own window, so that a reloaded page finds it again. */
  | { type: "ping" }
  /** Alt went down or up while the pointer or the focus was in the panel. */
  | { type: "alt"; held: boolean }
  /** Asks for a picture of the viewport with the marks numbered. */
  | { type: "take-overview"; request: number }
  /** Ties `#id` to the very element that was clicked. Send it before or after `marks`. */
  | { type: "mark-taken"; offer: string; id: number }
  | { type: "mark-refused"; offer: string }
  /** All the marks that should have a badge, on any route, and those that have a note to show in a frame. */
  | { type: "marks"; marks: ShownMark[]; notes?: { channel: string; ids: number[] } }
  | { type: "tune"; tuning: Tuning | null }
  /** Outlines one mark, or none. */
  | { type: "highlight"; id: number | null; scroll?: boolean }
  | { type: "preview"; preview: ShownPreview | null }
  | ReportMessage
  /** For the launcher's dot. `title` goes before the tab's title until the next `status`. */
  | { type: "status"; status: PanelStatus; title?: string }
  | { type: "pick"; picking: boolean }
  | { type: "open"; open: boolean }
  /** Makes the frame as wide as the window allows, for pictures side by side. */
  | { type: "widen"; wide: boolean }
  /** The height that the panel's content wants, in CSS pixels. The frame is 380 wide and never outgrows the window. */
  | { type: "resize"; height: number };

/** What the change report needs of the page. */
export type ReportMessage =
  /** The selectors of the elements to outline, by route. With null there is no report, and its key is the app's. */
  | { type: "changes"; outlined: Record<string, string[]> | null }
  | { type: "go"; route: string }
  /** Has the page's storage and cookies sent to the dev server. */
  | { type: "send-login" };

/** Enough to find a mark's element again, after a reload too. */
export type ShownMark = Pick<Element, "id" | "locator" | "fallbacks" | "route" | "stale" | "region">;

export type PreviewSide = "before" | "after";

export interface ShownPreview {
  side: PreviewSide;
  turn: number;
  /** The page is on its way to `side`. */
  pending?: boolean;
  /** How many variants its request has. */
  variants?: number;
}

export interface Tuning {
  id: number;
  trial: Trial;
  /** Offsets in the trial's text, while that is being edited. */
  selection?: [start: number, end: number];
}

/** Edits that the page shows before the source has them. */
export interface Trial {
  /** CSS values by property. */
  styles: Record<string, string>;
  /** Whether the styles are for this element, or for all like it. */
  reach: "one" | "all";
  text?: string;
  /** Classes. */
  add: string[];
  remove: string[];
}

export type TunedProperty = (typeof TUNED_PROPERTIES)[number];

export interface Inspection {
  app: App;
  /** A mark of the element as it is now, with its `cascade`. */
  element: NewElement;
  knobs: Partial<Record<TunedProperty, Knob>>;
  classes: string[];
  /** The classes that the project has, for completion. */
  classNames: string[];
}

/** One property in the inspector. */
export interface Knob {
  now: Step;
  /** Sizes in rising order, or colours by name. */
  steps: Step[];
  /** Where Tailwind sets it: how its classes begin, such as `md:px`. */
  prefix?: string;
  /** The classes that a new one replaces. */
  classes: string[];
  /** The plain CSS rule that sets it, and how many elements of the page that styles. */
  rule?: { selector: string; count: number };
}

export interface Step {
  label: string;
  css: string;
  className?: string;
  /** What `css` comes to on this element. */
  size?: number;
  color?: string;
}

export type PanelStatus = "idle" | "working" | "waiting" | "ready" | "failed";

/** What the picker puts in a mark's `frameworkHints`. */
export type MarkHints = {
  framework?: "react" | "vue" | "svelte" | "astro";
  /** The component that is used at the mark's line, or else the one that holds that line. */
  component?: string;
  /** The element is an inner part of what a library draws for the mark's line. */
  part?: boolean;
  /** For each owner, how many elements on the page come from the mark's line by way of it. */
  ownerCounts?: number[];
  /** How many owners come before a library stands between two. The default is the length of `ownerCounts`. */
  linkedOwners?: number;
  /** How many elements from the mark's line show its text, if more than one does. */
  sameText?: number;
  /** Some of its text is its own, and not a child element's. */
  ownText?: boolean;
  /** The text of the paragraph, heading or item that holds it, where that may come from Markdown. */
  blockText?: string;
  /** The heading of its column, in a table that a library draws. */
  column?: string;
};
