import { randomBytes } from "node:crypto";
import path from "node:path";
import type { DaemonClient } from "@clicksmith/client";
import { createRepository, scriptedProviders } from "@clicksmith/daemon/testing";
import type { Browser, Page } from "playwright-core";
import { launchChromium } from "../../support/chromium.js";
import { Cli } from "../../support/cli.js";
import { markOf } from "../interfaces/project.js";
import { interleave, type Row, within } from "../measure.js";
import { multiplyRun } from "../stored-runs.js";

const ROUNDS = Number(process.env.ROUNDS ?? 7);
const SMALL = { marks: 5, events: 100, files: 5, runs: 25 };
const LARGE = { marks: 500, events: 100_000, files: 5000, runs: 5000 };

type Size = typeof SMALL;
type Sampler = () => Promise<number>;

interface Dashboard {
  cli: Cli;
  client: DaemonClient;
  page: Page;
}

/** The dashboard of a project at the limits, beside that of a small one. The page's own clock does the timing. */
export default async function* panel(scratch: string): AsyncIterable<Row> {
  const browser = await launchChromium();
  const opened: Dashboard[] = [];
  try {
    for (const size of [SMALL, LARGE]) opened.push(await openDashboard(browser, scratch, size));
    const [small, large] = opened as [Dashboard, Dashboard];

    async function compare(what: string, name: string, ours: Sampler, baseline: Sampler): Promise<Row> {
      const times = await interleave(ROUNDS, { ours, baseline });
      return within(what, times.ours, [name, times.baseline]);
    }
    const bySize = (
      key: keyof Size,
      what: string,
      sample: (on: Dashboard, size: Size) => Promise<number>,
    ): Promise<Row> =>
      compare(
        what.replace("N", LARGE[key].toLocaleString("en")),
        `${SMALL[key]} ${key}`,
        () => sample(large, LARGE),
        () => sample(small, SMALL),
      );

    yield compare(
      "Opening the panel",
      "a page of plain text from the daemon",
      () => timeLoad(small, "/", "textarea"),
      () => timeLoad(small, "/health", "pre"),
    );
    yield bySize("runs", "Opening it on a history of N runs", (on) => timeLoad(on, "/", ".entries li"));
    yield bySize("events", "Showing the end of a timeline of N events", (on) =>
      timeEntry(on, "Long talk", ".activity .todos"),
    );
    yield bySize("files", "Showing a patch of N files", (on) => timeEntry(on, "Many files", ".files li"));

    await Promise.all([capture(small, SMALL), capture(large, LARGE)]);
    yield bySize("marks", "Opening it on N marks", (on, { marks }) =>
      timeLoad(on, "/", `.marks > li:nth-child(${marks})`),
    );
    yield bySize("marks", "Drawing a typed character beside N marks", timeKey);
  } finally {
    await browser.close();
    for (const { cli } of opened) await cli.stop();
  }
}

async function openDashboard(browser: Browser, scratch: string, size: Size): Promise<Dashboard> {
  const files = { "index.html": "<p>Item</p>\n".repeat(size.marks), ".gitignore": ".clicksmith\n" };
  const { root, write } = await createRepository({ tmpDir: scratch, files });
  const half = size.events / 2;
  const bot = [{ flood: half }, { flood: half, tools: true, text: "Read" }, { todo: ["The end"] }];
  const agents = [
    { id: "idle", command: "true" },
    { id: "many", command: "sh", args: ["-c", `seq ${size.files} | split -l 1 -a 4 - file`] },
    ...scriptedProviders({ bot }, path.join(scratch, `scripts-${size.events}`)),
  ];
  write({ ".clicksmith/agents.config.json": JSON.stringify({ defaultAgent: "idle", agents }) });

  const cli = new Cli(root);
  const { runId } = await cli.json<{ runId: string }>("run", "An old request");
  await cli.ok("discard", runId);
  await cli.stop();
  multiplyRun(root, runId, size.runs - 1);

  const client = await cli.client();
  await client.waitForRun((await client.run({ prompt: "Many files", execution: { agentId: "many" } })).runId);
  const agent = await client.createAgent({
    provider: "bot",
    cwd: root,
    title: "Long talk",
    initialPrompt: "Go",
  });
  await client.waitForAgentIdle(agent.id, 300_000);

  const page = await browser.newPage();
  await page.goto((await client.createPairingCode({})).url);
  await page.waitForSelector("textarea");
  return { cli, client, page };
}

/** Each has a picture as heavy as a button's. */
async function capture({ client }: Dashboard, { marks }: Size): Promise<void> {
  for (let line = 1; line <= marks; line++) {
    const { app, element } = markOf(line);
    const screenshot = `data:image/webp;base64,${randomBytes(3000).toString("base64")}`;
    await client.capture({ app, element: { ...element, screenshot } });
  }
}

/** From the request for the page until something is drawn. */
async function timeLoad({ page }: Dashboard, pathname: string, selector: string): Promise<number> {
  await page.evaluate(() => sessionStorage.clear());
  await page.goto(new URL(pathname, page.url()).href, { waitUntil: "commit" });
  return untilDrawn(page, selector);
}

/** From a click in the history. */
async function timeEntry(on: Dashboard, title: string, selector: string): Promise<number> {
  await timeLoad(on, "/", "textarea");
  const clickedAt = await on.page.getByRole("button", { name: title }).evaluate((button: HTMLElement) => {
    const now = performance.now();
    button.click();
    return now;
  });
  return (await untilDrawn(on.page, selector)) - clickedAt;
}

/** The mean of a sentence's characters, each with its layout. A frame's wait would hide the difference. */
function timeKey({ page }: Dashboard): Promise<number> {
  return page.getByRole("textbox", { name: "Prompt" }).evaluate(async (field: HTMLTextAreaElement) => {
    const sentence = "Make #1 as wide as #2, and give both the colour of the header.";
    const start = performance.now();
    for (let length = 1; length <= sentence.length; length++) {
      field.value = sentence.slice(0, length);
      field.dispatchEvent(new Event("input", { bubbles: true }));
      // Preact draws in a microtask.
      await Promise.resolve();
      field.getBoundingClientRect();
    }
    return (performance.now() - start) / sentence.length;
  });
}

function untilDrawn(page: Page, selector: string): Promise<number> {
  return page.evaluate(async (wanted) => {
    while (!document.querySelector(wanted)) await new Promise(requestAnimationFrame);
    // A timer runs once the frame has been laid out and painted.
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  }, selector);
}
