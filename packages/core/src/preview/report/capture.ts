import type { Fault, PageReading, PicturePart } from "@clicksmith/protocol";
import { errorsOf } from "../headless/faults.js";
import type { PictureShare } from "../headless/pictures.js";
import { PageProblem, type Tab } from "../headless/tab.js";
import { isSamePage } from "../headless/users-view.js";
import type { RunningServer } from "../second-server.js";
import { addImageHashes } from "./images.js";

/** Of one page. Changes that lie further apart go without. */
const MAX_PICTURES = 4;
const LOGIN_PAGE = /log-?in|sign[-_]?in|auth|session|sso/i;
/** A page shows the same without these: the counting of visits and errors, and the calls of dev tools. */
const BRINGS_NO_DATA =
  /\/(?:collect|beacon|telemetry|envelope|rum|(?:web-)?vitals)\/?$|\/\/[^/]*\b(?:google-analytics|doubleclick|sentry|posthog|segment|mixpanel|amplitude|plausible|umami|hotjar|clarity|datadoghq)\.|^\S+ \/(?:__|_vercel\/)|\bhmr$|sockjs-node|livereload|browser-sync|storybook-server-channel/;

/** One side of a page, at one width. */
export interface PageState {
  reading: PageReading;
  status: number;
  /** All since the page loaded. */
  faults: Fault[];
  /** The requests that were held back, such as `POST /api/search`. */
  held: string[];
}

export async function readState(tab: Tab, repoRoot: string, server: RunningServer): Promise<PageState> {
  if (tab.traffic.hasLostCopy) throw new PageProblem("The dev server dropped one of its requests.");
  // A restarted server lies in another folder, and some addresses name it.
  const reading = JSON.parse((await tab.ask("read")).replaceAll(server.root, "")) as PageReading;
  const { status, images, failed, serverErrors, held } = tab.traffic;
  addImageHashes(reading, new Map([...images].map(([url, hash]) => [url.replaceAll(server.root, ""), hash])));
  const errors = await errorsOf(tab, repoRoot, server);
  const requests = [...failed].filter((request) => !serverErrors.has(request));
  return {
    reading,
    status,
    held: [...held],
    faults: [...errors, ...requests.map((message): Fault => ({ kind: "request", message }))],
  };
}

/** What stands in the way of the page that was asked for, if anything does. */
export function whyNotThePage(
  route: string,
  { reading, status, held }: PageState,
  hasLogin: boolean,
): string | undefined {
  const advice = hasLogin ? "" : " Share your login to have it checked.";
  if (!isSamePage(withoutHtml(route), withoutHtml(reading.route)))
    return `It leads to ${reading.route}.${LOGIN_PAGE.test(reading.route) ? advice : ""}`;
  if (status >= 400)
    return `It is answered with status ${status}.${status === 401 || status === 403 ? advice : ""}`;
  const needed = held.find((request) => !BRINGS_NO_DATA.test(request));
  if (needed) return `It may depend on ${needed}, which was held back.`;
  const isBlank = reading.nodes.every(({ tag, text }) => !text && !/^(?:img|svg|input|video)$/.test(tag));
  return isBlank ? "It shows no text or image." : undefined;
}

/** Many servers lead from `/about.html` to `/about`. */
function withoutHtml(route: string): string {
  return route.replace(/(?:(?<=\/)index)?\.html(?=$|[?#])/, "");
}

/** A picture of each element. Those that show in the window together share a screenshot. */
export async function takePictures(
  tab: Tab,
  nodes: number[],
  pictures: PictureShare,
): Promise<Map<number, PicturePart>> {
  const parts = new Map<number, PicturePart>();
  let missing = [...new Set(nodes)];
  for (let taken = 0; taken < MAX_PICTURES && missing.length > 0 && !pictures.isSpent(); taken++) {
    const boxes = await tab.ask("reveal", missing);
    const pictureId = pictures.add(await tab.screenshot());
    for (const [index, node] of missing.entries()) {
      const box = boxes[index];
      if (box) parts.set(node, { pictureId, box });
    }
    missing = missing.slice(1).filter((node) => !parts.has(node));
  }
  return parts;
}
