import { type Box, ClickSmithError, type Element, type Look, type PageOutline } from "@clicksmith/protocol";
import type { DaemonConfig } from "../../config/daemon-config.js";
import { errorsOf, withoutRepeatedOutput } from "../headless/faults.js";
import { SourceLines } from "../headless/source-lines.js";
import { PageProblem, type Viewport, type VisitRequest } from "../headless/tab.js";
import { isSamePage } from "../headless/users-view.js";
import type { Viewer } from "../headless/viewer.js";
import type { ChangedFiles } from "../put-file.js";

/** Around a mark, so that its place on the page shows. */
const MARGIN = 40;

/** Opens one page of what the viewer shows. `files` are the run's, if it shows a run. */
export async function takeLook(
  config: DaemonConfig,
  viewer: Viewer,
  request: VisitRequest,
  files: ChangedFiles | undefined,
  marked: Element | undefined,
): Promise<Omit<Look, "pictureId">> {
  const { route, viewport, theme } = request;
  const lines = new SourceLines(config, files);
  const mark = marked && { id: marked.id, locator: marked.locator, fallbacks: marked.fallbacks };
  const looking = viewer.visit(request, async (tab) => {
    const box = mark && (await tab.ask("revealMark", mark));
    const [page, screenshot, errors] = await Promise.all([
      tab
        .ask("outline", lines.changed, ...(box ? [mark] : []))
        .then(async (outline) => ({ ...outline, text: await writeOutline(outline, lines) })),
      tab.screenshot(box ? around(box, viewport) : undefined),
      errorsOf(tab, config.root, viewer.server),
    ]);
    const notes = [
      viewer.caveat,
      !isSamePage(route, page.route) &&
        `${route} led to ${page.route}.${request.login ? "" : " This browser does not have the user's login."}`,
      mark && !box && `Mark #${mark.id} is not on this page, so the picture shows the whole window.`,
      page.theme !== theme && `The page stays ${page.theme}: it does not follow prefers-color-scheme.`,
      page.scrollsSideways && `The page scrolls sideways at ${viewport.width} px.`,
    ];
    return {
      screenshot,
      route: page.route,
      width: viewport.width,
      outline: page.text,
      errors: withoutRepeatedOutput(errors),
      failedRequests: [...tab.traffic.failed],
      heldRequests: [...tab.traffic.held],
      notes: notes.filter((note) => typeof note === "string"),
    };
  });
  return looking.catch((error: unknown) => {
    throw error instanceof PageProblem
      ? new ClickSmithError("PREVIEW_FAILED", `${route} cannot be shown. ${error.message}`)
      : error;
  });
}

/** A line that names no file is in that of the line above. */
async function writeOutline({ items, omitted }: PageOutline, lines: SourceLines): Promise<string> {
  const targets = await Promise.all(items.map(({ query }) => lines.targetOf(query)));
  const rows = items.map(({ name, depth }, index) => {
    const target = targets[index];
    const file = target?.file === targets[index - 1]?.file ? "" : target?.file;
    const place = target ? ` ${file}:${target.line}${target.guess ? "?" : ""}` : "";
    return " ".repeat(depth) + name + place;
  });
  return [...rows, ...(omitted > 0 ? [`(${omitted} more)`] : [])].join("\n");
}

function around({ x, y, w, h }: Box, { width, height }: Viewport): Box {
  const [left, top] = [Math.max(0, x - MARGIN), Math.max(0, y - MARGIN)];
  return {
    x: left,
    y: top,
    w: Math.min(width, x + w + MARGIN) - left,
    h: Math.min(height, y + h + MARGIN) - top,
  };
}
