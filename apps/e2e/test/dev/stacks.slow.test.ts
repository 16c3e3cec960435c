// Each stack is installed from the registry, at a version that runs on Node 20 unless it says otherwise.
import { spawnSync } from "node:child_process";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, test } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { createFixtureApp } from "../../src/support/fixture-app.js";
import { type Expected, expectClickToApply, openApp } from "./click-to-apply.js";

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

interface Stack extends Expected {
  name: string;
  /** By default, `stacks/<name>`. */
  fixture?: string;
  install?: string[];
  command?: string;
  minNode?: number;
}

const TITLE = { file: "src/Title.jsx", line: 2 };
const STACKS: Stack[] = [
  { name: "astro", file: "src/components/Title.astro", line: 5, preview: "server" },
  {
    name: "astro 7",
    fixture: "stacks/astro",
    install: ["astro@7"],
    minNode: 24,
    file: "src/components/Title.astro",
    line: 5,
    preview: "server",
  },
  { name: "webpack-react", ...TITLE, preview: "server" },
  { name: "webpack-vue", file: "src/Title.vue", line: 6, preview: "server" },
  { name: "rsbuild", ...TITLE, preview: "server" },
  { name: "angular", file: "src/app.html", line: 3, guess: true, preview: "server" },
  { name: "nuxt", file: "app/components/Greeting.vue", line: 6, preview: "server" },
  { name: "solid", ...TITLE, preview: "tab" },
  { name: "react-router", file: "app/home.jsx", line: 2, preview: "server" },
  {
    name: "storybook",
    ...TITLE,
    preview: "server",
    within: (page) => page.frameLocator("#storybook-preview-iframe"),
  },
  {
    name: "bun",
    fixture: "react",
    install: ["bun@1"],
    command: "bun --bun run dev",
    ...TITLE,
    preview: "tab",
  },
  {
    name: "vite-plus",
    fixture: "react",
    install: ["vite-plus@1", "vite@npm:@voidzero-dev/vite-plus-core@8", "--legacy-peer-deps"],
    command: "vp dev --port $PORT",
    minNode: 24,
    ...TITLE,
    preview: "tab",
  },
  {
    name: "vite 5",
    fixture: "react",
    install: ["vite@5", "@vitejs/plugin-react@4"],
    ...TITLE,
    preview: "tab",
  },
];

test.for(STACKS)(
  "$name: from a click to an applied change",
  { timeout: 600_000 },
  async (stack, { skip }) => {
    const { name, fixture = `stacks/${name}`, install = [], command, minNode = 0 } = stack;
    skip(Number.parseInt(process.versions.node, 10) < minNode, `It needs Node ${minNode}.`);
    const app = await createFixtureApp(fixture, { install });
    const args = command ? ["--", command.replace("$PORT", String(app.port))] : [];
    await expectClickToApply(await openApp(browser, app, args, { ASTRO_TELEMETRY_DISABLED: "1" }), stack);
  },
);

// These come from the system, as with Debian's python3-flask, python3-django and gunicorn.
test.for([
  ["flask", "python3 -m flask --app flask_app run"],
  ["gunicorn", "python3 -m gunicorn --timeout 1200 -b 127.0.0.1:$PORT flask_app:app"],
  ["django", "python3 django_app.py runserver"],
])("%s: from a click to an applied change", async ([module, command], { skip }) => {
  skip(spawnSync("python3", ["-c", `import ${module}`]).status !== 0, `python3 has no ${module}.`);
  const app = await createFixtureApp("templates");
  const url = command.includes("$PORT") ? [] : ["--url", `http://localhost:${app.port}`];
  const opened = await openApp(browser, app, [
    ...url,
    "--",
    ...command.replace("$PORT", String(app.port)).split(" "),
  ]);
  await expectClickToApply(opened, { file: "templates/home.html", line: 5, guess: true, preview: "server" });
});
