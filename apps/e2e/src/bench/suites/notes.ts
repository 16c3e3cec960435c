// A review of 100 notes, from the first Alt+click to each way of sending it.
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../../support/chromium.js";
import { startDev } from "../../support/dev-session.js";
import { createFixtureApp, writeFiles } from "../../support/fixture-app.js";
import { median, ms, type Row, time, within } from "../measure.js";

const NOTES = 100;
const FEW = 10;

export default async function* notes(): AsyncIterable<Row> {
  const items = Array.from({ length: NOTES }, (_, index) => `<p style={{ height: 120 }}>Item ${index}</p>`);
  const files = { "src/Title.jsx": `export const Title = () => (<div>\n${items.join("\n")}\n</div>);\n` };
  const app = await createFixtureApp("react", { files });
  const agents = [{ id: "idle", command: "true" }];
  writeFiles(app.root, {
    ".clicksmith/agents.config.json": JSON.stringify({ agents, defaultAgent: "idle" }),
  });
  const [browser, dev] = await Promise.all([launchChromium(), startDev(app)]);
  try {
    const { client } = dev;
    const page = await dev.open(browser);
    const panel = page.frameLocator('iframe[title="ClickSmith"]');
    const [marking, typing]: [number[], number[]] = [[], []];
    for (let index = 0; index < NOTES; index++) {
      const item = page.getByText(`Item ${index}`, { exact: true });
      await item.evaluate((element) => element.scrollIntoView({ block: "center" }));
      marking.push(
        await time(async () => {
          await item.click({ modifiers: ["Alt"], position: { x: 10, y: 10 } });
          await page.locator(`.badge[aria-label="Mark ${index + 1}"]`).waitFor();
        }),
      );
      await panel.locator("textarea:focus").waitFor();
      typing.push(await time(() => page.keyboard.type("Make this a little larger")));
    }
    for (const [what, times] of [
      ["Marking", marking],
      ["Typing a note on", typing],
    ] as const)
      yield within(`${what} the last ${FEW} of ${NOTES}`, median(times.slice(-FEW)), [
        `the first ${FEW}`,
        median(times.slice(0, FEW)),
      ]);

    // The panel saves notes once the typing pauses.
    await sleep(3000);
    const sessionId = (await client.listSessions()).sessions[0]?.id as string;
    yield {
      what: "Their brief, for Copy as prompt",
      ours: ms(await time(() => client.handOff({ sessionId, wake: false }))),
    };
    const sending = await time(async () => {
      await page.keyboard.press("Enter");
      await panel.locator('[aria-label="Run status"]', { hasText: "Ready" }).waitFor();
    });
    const { elements } = await client.getBundle((await client.listRuns()).runs[0]?.runId as string);
    const sent = elements.filter(({ note }) => note === "Make this a little larger").length;
    yield { what: "From Enter to the result, with an agent that does nothing", ours: ms(sending) };
    yield {
      what: "Notes that arrive whole",
      ours: `${sent} of ${NOTES}`,
      target: "all",
      met: sent === NOTES,
    };
  } finally {
    await Promise.all([browser.close(), dev.stop()]);
  }
}
