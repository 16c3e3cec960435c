import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, test } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { SITE_STACKS } from "../../src/support/random-site.js";
import { expectHandover, type HandoverStack, NEXT } from "./handover.js";

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

/** With no `app` folder, Next has only its older router. */
const PAGES_ROUTER = {
  fixture: "next-pages",
  title: "parts/Title.jsx",
  counter: "parts/Counter.jsx",
};

const STACKS: Record<string, HandoverStack> = {
  Turbopack: NEXT,
  "Next with webpack": { ...NEXT, command: SITE_STACKS["Next with webpack"].command },
  "Pages Router": PAGES_ROUTER,
  "Pages Router with webpack": { ...PAGES_ROUTER, command: SITE_STACKS["Next with webpack"].command },
  SvelteKit: { fixture: "sveltekit", title: "src/lib/Title.svelte", counter: "src/routes/+page.svelte" },
  "React Router": {
    fixture: "stacks/react-router",
    install: [],
    title: "app/Title.jsx",
    counter: "app/Counter.jsx",
    files: {
      "app/Title.jsx": "export function Title() {\n  return <h1>Hello</h1>;\n}\n",
      "app/Counter.jsx": `import { useState } from "react";
export function Counter() {
  const [count, setCount] = useState(0);
  return <button onClick={() => setCount(count + 1)}>Count {count}</button>;
}`,
      "app/home.jsx": `import { Counter } from "./Counter";
import { Title } from "./Title";
export default function Home() {
  return <main><Title /><Counter /><input aria-label="Name" /></main>;
}`,
    },
  },
};

describe.each([false, true])("bubblewrap: %s", (bubblewrap) => {
  test.each(Object.entries(STACKS))(
    "%s: a tab goes to the second server and back, and keeps its state",
    (_, stack) => expectHandover(browser, stack, bubblewrap ? {} : { CLICKSMITH_BUBBLEWRAP: "0" }),
    600_000,
  );
});
