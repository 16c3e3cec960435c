// What passes between the daemon and its script in a page of the headless browser.
import type { PageError, PickerConfig, ShownMark } from "./page.js";
import type { Box, Login } from "./shapes/look.js";
import type { TargetQuery } from "./shapes/mark.js";

/** Where the picker posts the page's storage, on the app's own origin, when the user shares their login. */
export const LOGIN_PATH = "/__clicksmith/login";

export interface ProbeConfig extends Pick<PickerConfig, "repoRoot" | "appDir"> {
  /** Makes each load the same: the clock starts at this time, and random numbers repeat. */
  steadyAt?: number | undefined;
  /** Put into the page's storage. With it, no field shows its value. */
  login?: (Pick<Login, "local" | "session"> & { origin: string }) | undefined;
}

/** The lines that a run has added or changed, by file. */
export type ChangedLines = Record<string, number[]>;

/** An element is named by its index in the last reading. */
export interface Probe {
  /** Resolves once the page has stopped changing, or with false after `limitMs`. */
  untilQuiet(limitMs: number): Promise<boolean>;
  /** A `PageReading` as JSON, which crosses to the daemon much faster than an object. */
  read(): string;
  describe(nodes: number[]): Promise<NodeFacts[]>;
  selectorsOf(nodes: number[]): string[];
  /** Scrolls the first into view if it is not, and gives the box of each that then shows. */
  reveal(nodes: number[]): (Box | null)[];
  /** Scrolls to the mark's element. Null if the page no longer has it. */
  revealMark(mark: ShownMark): Box | null;
  outline(changed: ChangedLines, mark?: ShownMark): Promise<PageOutline>;
  /** Needs axe-core in the page. */
  audit(): Promise<{ rule: string; help: string; nodes: number[] }[]>;
  /** An error in the source's terms. With a login, its words lose what could be a secret. */
  describeError(message: string, stack: string): Promise<PageError>;
  /** Clears what the browser would keep for the next visit. */
  leave(): void;
}

export interface PageReading {
  route: string;
  title: string;
  /** The elements that are drawn, in the document's order. */
  nodes: PageNode[];
  styles: Record<string, string>[];
  /** The element that makes the page scroll sideways. */
  overflowing?: number | undefined;
  /** The elements that reach past the window's edge, where no scrolling shows the rest. */
  cutOff: number[];
  /** The routes that it links to on its own origin. */
  links: string[];
}

export interface PageNode {
  /** -1 for the root. */
  parent: number;
  tag: string;
  /** Its `data-loc`, or empty. */
  stamp: string;
  /** Its own text, without that of its children. */
  text: string;
  attrs: Record<string, string>;
  /** An index into `styles`. */
  style: number;
  size: [width: number, height: number];
  /** It is tiny or lies outside the page, as a link to skip the menu does. */
  isOutOfSight?: true | undefined;
}

export interface NodeFacts {
  /** Such as `button "Save"`. */
  name: string;
  query: TargetQuery;
}

export interface PageOutline {
  route: string;
  theme: "light" | "dark";
  scrollsSideways: boolean;
  items: (NodeFacts & { depth: number })[];
  /** How many elements were left out to keep it short. */
  omitted: number;
}

/** A tag's attributes and text may stand on the lines after its start. */
const TAG_LINES = 4;

/** Of an element's own place and its owners', the first that the run has edited. */
export function editedPlaceOf(
  { locator, owners = [] }: TargetQuery,
  changed: ChangedLines,
): { file: string; line: number } | undefined {
  const places = [...(locator?.kind === "source" && !locator.guess ? [locator] : []), ...owners];
  return places.find(({ file, line }) =>
    changed[file]?.some((each) => each >= line && each < line + TAG_LINES),
  );
}
