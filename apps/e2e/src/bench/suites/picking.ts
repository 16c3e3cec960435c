// `PICKING=Vue` runs only the apps whose names match. Each miss is listed on stderr.
import type { Browser } from "playwright-core";
import { launchChromium } from "../../support/chromium.js";
import { startDev } from "../../support/dev-session.js";
import { probePicker } from "../../support/picker-probe.js";
import type { Row } from "../measure.js";
import { APPS, type PickedApp } from "../picking/apps.js";
import { measureCost } from "../picking/cost.js";
import { pickAll, type Score } from "../picking/pick-all.js";
import { numberTags } from "../picking/truth.js";

const TARGETS = { Vite: 99, Next: 97 };

export default async function* picking(): AsyncIterable<Row> {
  const browser = await launchChromium();
  const apps = APPS.filter(({ name }) => new RegExp(process.env.PICKING ?? "").test(name));
  try {
    for (const [server, target] of Object.entries(TARGETS)) {
      const total: Score = { picked: 0, misses: [] };
      for (const app of apps.filter((each) => each.server === server)) {
        const score = await scoreApp(browser, app);
        for (const miss of score.misses) console.error(`${app.name}: ${miss}`);
        total.picked += score.picked;
        total.misses.push(...score.misses);
        yield rowOf(app.name, score);
      }
      if (total.picked > 0)
        yield { ...rowOf(`all on ${server}`, total), target: `≥ ${target}%`, met: shareOf(total) >= target };
    }
    yield* measureCost(browser);
  } finally {
    await browser.close();
  }
}

async function scoreApp(browser: Browser, app: PickedApp): Promise<Score> {
  const fixture = await app.create();
  const tags = numberTags(fixture.root);
  const dev = await startDev(fixture);
  // Tall, so that the launcher covers nothing.
  const page = await browser.newPage({ viewport: { width: 1280, height: 1800 } });
  try {
    const probe = await probePicker(page, { takesMarks: false });
    await page.goto(`http://localhost:${fixture.port}/`, { timeout: 120_000 });
    await page.waitForSelector(app.ready, { timeout: 120_000 });
    await page.waitForLoadState("networkidle");
    return await pickAll(page, probe, tags);
  } finally {
    await page.close();
    await dev.stop();
  }
}

function rowOf(name: string, score: Score): Row {
  const { picked, misses } = score;
  return {
    what: `Right file and line: ${name}`,
    ours: `${shareOf(score).toFixed(1)}% (${picked - misses.length} of ${picked})`,
  };
}

function shareOf({ picked, misses }: Score): number {
  return (100 * (picked - misses.length)) / picked;
}
