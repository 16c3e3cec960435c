import type { Login, Report } from "@clicksmith/protocol";
import pLimit from "p-limit";
import type { DaemonConfig } from "../../config/daemon-config.js";
import { allDone } from "../../util/async.js";
import type { Pictures } from "../headless/pictures.js";
import { SourceLines } from "../headless/source-lines.js";
import { PageProblem, type Tab } from "../headless/tab.js";
import { PHONE_WIDTH, type UsersView } from "../headless/users-view.js";
import type { ShownRun, Viewer } from "../headless/viewer.js";
import type { Viewers } from "../headless/viewers.js";
import { type PageState, readState, whyNotThePage } from "./capture.js";
import { headlineOf } from "./headline.js";
import { PageComparison, type ReportPictures } from "./page-comparison.js";
import { MAX_ROUTES, type RouteList } from "./routes.js";

/** Most of a page's time is a wait for it to settle. */
const TABS = 3;

export interface ReportRequest {
  run: ShownRun;
  view: UsersView;
  /** Those that the caller has named, or a list that their links are added to. */
  routes: string[] | RouteList;
  widths: number[] | undefined;
  login: Login | undefined;
}

interface ReportTools {
  config: DaemonConfig;
  viewers: Viewers;
  pictures: Pictures;
  signal: AbortSignal;
}

type ReadPage = (route: string, index: number, tab: Tab, state: PageState) => Promise<void> | void;

export function makeReport(request: ReportRequest, tools: ReportTools): Promise<Report> {
  return new ReportMaker(request, tools).make();
}

/** Opens each route in Before, in After, and in Before again where those differ. */
class ReportMaker {
  readonly #request: ReportRequest;
  readonly #tools: ReportTools;
  /** A page is loaded at the first, and resized to the others. */
  readonly #widths: number[];
  readonly #pictures: ReportPictures;
  readonly #steadyAt = Date.now();
  readonly #pages = new Map<string, PageComparison[]>();
  /** Why a route's being the same on both sides would prove nothing. */
  readonly #doubts = new Map<string, string>();
  readonly #unchecked = new Map<string, string>();

  constructor(request: ReportRequest, tools: ReportTools) {
    this.#request = request;
    this.#tools = tools;
    this.#pictures = { before: tools.pictures.share(), after: tools.pictures.share() };
    this.#widths = [...new Set(request.widths ?? [request.view.viewport.width, PHONE_WIDTH])].sort(
      (a, b) => b - a,
    );
  }

  async make(): Promise<Report> {
    const { run, view } = this.#request;
    const { viewers, signal } = this.#tools;
    await viewers.use(undefined, signal, (viewer) => this.#readBefore(viewer));
    await viewers.use(run, signal, (viewer) => this.#readAfter(viewer));
    const differing = this.#routesWith(({ differs }) => differs);
    if (differing.length > 0)
      await viewers.use(undefined, signal, (viewer) => this.#readBeforeAgain(viewer, differing));

    const pages = [...this.#pages].flatMap(([route, comparisons]) => {
      const listed = new Set<string>();
      const results = comparisons.map((page) => page.result(route, listed));
      const doubt = this.#doubts.get(route);
      if (!doubt || results.some(({ changed }) => changed)) return results;
      this.#skip(route, doubt);
      return [];
    });
    const unchecked = [...this.#unchecked].map(([route, reason]) => ({ route, reason }));
    return { summary: headlineOf({ pages, unchecked }, view.routes[0]), pages, unchecked };
  }

  async #readBefore(viewer: Viewer): Promise<void> {
    const { routes, login } = this.#request;
    if (viewer.caveat) this.#skip("The backend", viewer.caveat);
    const links = new Map<string, string[]>();
    const open = (some: string[]): Promise<void> => {
      for (const route of some) this.#pages.set(route, []);
      return this.#visit(viewer, some, (route, index, _, state) => {
        this.#pages.get(route)?.push(new PageComparison(this.#widths[index] ?? 0, state, this.#pictures));
        links.set(route, [...(links.get(route) ?? []), ...state.reading.links]);
        this.#noteDoubt(route, state);
      });
    };
    if (Array.isArray(routes)) return open([...new Set(routes)]);
    await open([...routes.routes]);
    // With the user's login, a link could do something in their name.
    if (!login) await open(routes.addLinks(routes.routes.flatMap((route) => links.get(route) ?? [])));
    for (const route of routes.leftOut)
      this.#skip(route, `A report opens ${MAX_ROUTES} routes by itself. Ask for this one by name.`);
  }

  async #readAfter(viewer: Viewer): Promise<void> {
    const lines = new SourceLines(this.#tools.config, this.#request.run.files);
    await this.#visit(viewer, [...this.#pages.keys()], async (route, index, tab, state) => {
      const pages = this.#pages.get(route) ?? [];
      this.#noteDoubt(route, state);
      await pages[index]?.readAfter(tab, state, lines);
      // axe takes longer than all the rest, so it runs once for a route, and only where something has changed.
      if (pages.findIndex(({ differs }) => differs) === index)
        await pages[index]?.auditAfter(tab, state, lines);
    });
    await this.#visit(
      viewer,
      this.#routesWith(({ differsInLayout }) => differsInLayout),
      (route, index, _, state) => this.#pages.get(route)?.[index]?.readAfterAgain(state),
    );
  }

  async #readBeforeAgain(viewer: Viewer, routes: string[]): Promise<void> {
    const lines = new SourceLines(this.#tools.config);
    await this.#visit(viewer, routes, async (route, index, tab, state) => {
      const page = this.#pages.get(route)?.[index];
      if (page?.differs) await page.readBeforeAgain(tab, state, lines);
    });
  }

  async #visit(viewer: Viewer, routes: string[], read: ReadPage): Promise<void> {
    const { view, login } = this.#request;
    const { config, signal } = this.#tools;
    const visitOne = async (route: string): Promise<void> => {
      signal.throwIfAborted();
      const request = {
        route,
        viewport: view.at(this.#widths[0]),
        theme: view.theme,
        login,
        steadyAt: this.#steadyAt,
      };
      await viewer.visit(request, async (tab) => {
        for (const [index, width] of this.#widths.entries()) {
          if (index > 0) await tab.resize(view.at(width));
          await read(route, index, tab, await readState(tab, config.root, viewer.server));
        }
      });
    };
    const limit = pLimit(TABS);
    const visits = routes.map((route) =>
      limit(visitOne, route).catch((error: unknown) => {
        if (!(error instanceof PageProblem)) throw error;
        this.#skip(route, `${viewer.runId ? "After" : "Before"}: ${error.message}`);
      }),
    );
    await allDone(visits);
  }

  #noteDoubt(route: string, state: PageState): void {
    const doubt = this.#doubts.get(route) ?? whyNotThePage(route, state, this.#request.login !== undefined);
    if (doubt) this.#doubts.set(route, doubt);
  }

  #routesWith(test: (page: PageComparison) => boolean): string[] {
    return [...this.#pages].flatMap(([route, pages]) => (pages.some(test) ? route : []));
  }

  #skip(route: string, reason: string): void {
    this.#pages.delete(route);
    this.#unchecked.set(route, reason);
  }
}
