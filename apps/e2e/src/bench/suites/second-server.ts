import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import { launchChromium } from "../../support/chromium.js";
import { configureWriter, type DevSession, startDev } from "../../support/dev-session.js";
import { createFixtureApp, type FixtureApp, git, writeFiles } from "../../support/fixture-app.js";
import { startPlainVite } from "../../support/plain-vite.js";
import { interleave, type Row, time, within } from "../measure.js";
import { MARKER, timeChange } from "../time-change.js";

const ROUNDS = Number(process.env.ROUNDS ?? 9);
/** Long enough for a server to finish what the last change set off. */
const PAUSE_MS = Number(process.env.PAUSE_MS ?? 700);
const STATIC_FILE = "bench.txt";
const PATIENCE = { timeout: 600_000 };

export interface Subject {
  name: string;
  /** A committed copy, whose page has one `<h1>` and a field labelled "Name". */
  create: () => Promise<FixtureApp>;
  /** Where that heading is written. */
  file: string;
}

/** Previews on the second server, against a save in a copy of the app that runs with no ClickSmith. */
export default async function* secondServer(): AsyncIterable<Row> {
  const next = { file: "app/Title.jsx", create: () => createFixtureApp("next") };
  const subjects: Subject[] = [
    { name: "Turbopack", ...next },
    { name: "Next with webpack", ...next, create: () => next.create().then(withWebpack) },
    { name: "SvelteKit", file: "src/lib/Title.svelte", create: () => createFixtureApp("sveltekit") },
  ];
  const browser = await launchChromium();
  try {
    for (const subject of subjects) yield* measure(browser, subject);
  } finally {
    await browser.close();
  }
}

export async function* measure(browser: Browser, { name, create, file }: Subject): AsyncIterable<Row> {
  const [app, plainApp] = [await create(), await create()];
  writeFiles(app.root, { [`public/${STATIC_FILE}`]: "", [`static/${STATIC_FILE}`]: "" });
  git(app.root, "add", "public", "static");
  git(app.root, "commit", "-qm", "Add a static file");
  configureWriter(app);
  const before = fs.readFileSync(path.join(app.root, file), "utf8");
  let round = 0;
  const edited = (): string => before.replace("</h1>", `${MARKER} ${round}</h1>`);

  const plainPage = await browser.newPage();
  const started = performance.now();
  const plain = await startPlainVite(plainApp);
  let dev: DevSession | undefined;
  try {
    await load(plainPage, plain.url);
    const firstPage = performance.now() - started;

    // So that the first preview finds no checkout and no server.
    const session = (dev = await startDev(app, ["--second-server", "on-demand"]));
    const { client } = session;
    const page = await session.open(browser);
    await load(page, plain.url.replace(String(plainApp.port), String(app.port)));
    await page.waitForLoadState("networkidle", PATIENCE);
    await page.getByLabel("Name", { exact: true }).fill("Ada");
    let runId = await session.change({ [file]: edited() });
    const after = (): Promise<unknown> => client.startPreview(runId);
    const change = (tab: Page, isShown: boolean, cause: () => unknown): Promise<number> =>
      timeChange(tab, isShown, cause, PAUSE_MS);
    const cold = await time(() =>
      Promise.all([after(), page.locator("h1", { hasText: MARKER }).waitFor(PATIENCE)]),
    );

    const times = await interleave(ROUNDS, {
      before: () => change(page, false, () => client.stopPreview()),
      again: () => change(page, true, after),
      async save() {
        round++;
        return change(plainPage, true, () => writeFiles(plainApp.root, { [file]: edited() }));
      },
      undo: () => change(plainPage, false, () => writeFiles(plainApp.root, { [file]: before })),
      async run() {
        await change(page, false, () => client.discard(runId));
        await untilHandedBack(app);
        runId = await session.change({ [file]: edited() });
        return timeChange(page, true, after, 0);
      },
    });
    yield within(
      `${name}: the first preview, with nothing started`,
      cold,
      ["the app's first page", firstPage],
      1.2,
    );
    yield within(`${name}: a new run, from \`plan-ready\``, times.run, ["a save", times.save], 1.5);
    yield within(`${name}: After again`, times.again, ["a save", times.save], 1.5);
    yield within(`${name}: Before`, times.before, ["a save", times.undo], 1.5);
    const isKept = (await page.getByLabel("Name", { exact: true }).inputValue()) === "Ada";
    yield {
      what: `${name}: a typed field, through all of these`,
      ours: isKept ? "kept" : "lost",
      target: "kept",
      met: isKept,
    };
    const root = (await client.getPreviewSource()).source?.server?.root;
    if (root && process.platform === "linux")
      yield {
        what: `${name}: the second server's memory`,
        ours: memoryIn(root),
        baseline: `${memoryIn(plainApp.root)}, the app's own`,
      };
    await Promise.all([page.close(), plainPage.close()]);
  } finally {
    await Promise.all([dev?.stop(), plain.stop()]);
  }
}

/** An app that generates its content may answer 404 at first. */
async function load(page: Page, url: string): Promise<void> {
  for (let tries = 0; tries < 5; tries++) if ((await page.goto(url, PATIENCE))?.ok()) break;
  await page.getByLabel("Name", { exact: true }).waitFor();
}

function withWebpack(app: FixtureApp): FixtureApp {
  const manifest = fs.readFileSync(path.join(app.root, "package.json"), "utf8");
  writeFiles(app.root, { "package.json": manifest.replace("next dev", "next dev --webpack") });
  git(app.root, "commit", "-qam", "Use webpack");
  return app;
}

/** The gateway forbids caching what the second server sends. The app's own allows it for a static file. */
async function untilHandedBack({ port }: FixtureApp): Promise<void> {
  const rule = async (): Promise<string | null> =>
    (await fetch(`http://localhost:${port}/${STATIC_FILE}`, { method: "HEAD" })).headers.get("cache-control");
  const deadline = Date.now() + 90_000;
  do {
    if (Date.now() > deadline) throw new Error("The tab was not handed back.");
    await sleep(PAUSE_MS);
  } while ((await rule()) === "no-store");
}

/** The proportional set size of the processes that run in a folder. */
function memoryIn(folder: string): string {
  const kilobytes = fs.readdirSync("/proc").reduce((sum, pid) => {
    try {
      if (fs.readlinkSync(`/proc/${pid}/cwd`) !== folder) return sum;
      return (
        sum + Number(/^Pss:\s+(\d+)/m.exec(fs.readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))?.[1] ?? 0)
      );
    } catch {
      return sum;
    }
  }, 0);
  return `${Math.round(kilobytes / 1024)} MB`;
}
