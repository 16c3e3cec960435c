import fs from "node:fs";
import path from "node:path";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { Cli } from "../../src/support/cli.js";
import { configureWriter, type DevSession, type Edits, startDev } from "../../src/support/dev-session.js";
import { createFixtureApp, type FixtureOptions, git, writeFiles } from "../../src/support/fixture-app.js";

let browser: Browser;
let dev: DevSession;
let page: Page;
let loads: number;

beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

const title = (body: string, imports = "") => `${imports}\nexport function Title() {\n  return ${body};\n}\n`;
const svg = (width: number) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="1"/>`;
const read = (file: string) => fs.readFileSync(path.resolve(dev.root, file), "utf8");
const get = (url: string) => fetch(`http://localhost:${dev.port}${url}`);
const heading = () => page.locator("h1").textContent();
const style = (name: string) => () =>
  page.locator("h1").evaluate((h1, key) => getComputedStyle(h1).getPropertyValue(key), name);
const widths = () =>
  page
    .locator("img")
    .evaluateAll((images) => images.map((image) => (image as HTMLImageElement).naturalWidth));

/** Set by `vite-5.slow.test.ts`, which runs this file again. */
const IS_VITE_5 = process.env.TEST_VITE === "5";

function vite5With(fixture: string, { packages = {} }: FixtureOptions) {
  const more = Object.values(packages).map((name) => name.replace(/3$/, "@3"));
  return [
    "vite@5",
    fixture === "vue" ? "@vitejs/plugin-vue@5" : "@vitejs/plugin-react@4",
    "vite-tsconfig-paths@5",
    ...more,
  ];
}

function useApp(fixture: string, options: FixtureOptions) {
  beforeAll(async () => {
    const app = await createFixtureApp(fixture, {
      ...options,
      install: IS_VITE_5 ? vite5With(fixture, options) : undefined,
    });
    configureWriter(app);
    dev = await startDev(app);
    page = await dev.open(browser);
    await page.locator("h1").waitFor();
    loads = 0;
    page.on("load", () => loads++);
  });
  afterAll(async () => {
    await page?.close();
    await dev?.stop();
  });
}

async function preview(edits: Edits) {
  const runId = await dev.change(edits);
  expect(await dev.client.startPreview(runId)).toEqual({ kind: "tab" });
  return runId;
}

/** The page shows `after`, then `before`, then `after` again, all by hot reload and with no file touched. */
async function expectFlips(edits: Edits, look: () => Promise<unknown>, before: unknown, after: unknown) {
  await expect.poll(look).toEqual(before);
  const runId = await preview(edits);
  await expect.poll(look).toEqual(after);
  await dev.client.stopPreview();
  await expect.poll(look).toEqual(before);
  await dev.client.startPreview(runId);
  await expect.poll(look).toEqual(after);
  expect(git(dev.root, "status", "--porcelain", "--", ".", ":!.clicksmith")).toBe("");
  await dev.client.discard(runId);
  await expect.poll(look).toEqual(before);
  expect(loads).toBe(0);
}

describe("React", () => {
  useApp("react", {
    files: {
      // The probes have names like our own, or their hooks would send every run to a second server.
      "vite.config.js": `import react from "@vitejs/plugin-react";
        const onServer = { name: "clicksmith:on-server", configureServer: (server) => void server.middlewares.use("/on-server",
          async (_, response) => response.end((await server.ssrLoadModule("/src/word.js")).word)) };
        const noticed = [];
        const onWatch = { name: "clicksmith:on-watch", watchChange: (file) => void noticed.push(file), configureServer: (server) =>
          void server.middlewares.use("/noticed", (_, response) => response.end(noticed.join())) };
        let release;
        const slow = { name: "clicksmith:slow", load: (id) => id.endsWith("/slow.js") ? new Promise((resolve) => (release = resolve)) : undefined,
          configureServer: (server) => void server.middlewares.use("/slow", ({ url }, response) =>
            response.end(String(url === "/release" ? release('export default "old";') : release !== undefined))) };
        const paths = ${IS_VITE_5 ? '(await import("vite-tsconfig-paths")).default()' : "[]"};
        export default { plugins: [react(), paths, onServer, onWatch, slow], resolve: { tsconfigPaths: true, alias: { "@": import.meta.dirname + "/src" } } };`,
      "tsconfig.json":
        '{ "compilerOptions": { "allowJs": true, "jsx": "react-jsx", "paths": { "~/*": ["./src/*"] } } }',
      "src/Title.jsx": title('<><h1 className="title">Hello</h1><img src="/logo.svg" /></>'),
      "src/styles.css": '@import "./theme/all.css";\n',
      "src/theme/all.css": '@import "./colors.css";\n',
      "src/theme/colors.css": "h1 { color: rgb(1, 1, 1); }\n",
      "src/theme/dot.svg": svg(1) + " ".repeat(5000),
      "src/word.js": 'export const word = "reviewed";\n',
      "src/slow.js": 'export default "old";',
      "public/logo.svg": svg(1),
    },
  });
  afterEach(() => dev.client.stopPreview());

  test("new modules, by a relative path, an alias and a tsconfig path", () =>
    expectFlips(
      {
        "src/Title.jsx": title(
          "<h1>{a + b + c.word + d}</h1>",
          'import a from "./new/a"; import b from "@/new/b"; import c from "~/new/c.json"; import d from "./new/d.txt?raw";',
        ),
        "src/new/a.ts": 'export default "a" as string;',
        "src/new/b/index.js": 'export default "b";',
        "src/new/c.json": '{ "word": "c" }',
        "src/new/d.txt": "d",
      },
      heading,
      "Hello",
      "abcd",
    ));

  test("the scroll position is kept", async () => {
    const tall = await page.addStyleTag({ content: "body { height: 5000px }" });
    await page.evaluate(() => scrollTo(0, 1200));
    await expectFlips(
      { "src/Title.jsx": read("src/Title.jsx").replace("Hello", "Scrolled") },
      async () => [await heading(), await page.evaluate(() => scrollY)],
      ["Hello", 1200],
      ["Scrolled", 1200],
    );
    await tall.evaluate((element: Element) => element.remove());
  });

  test("a sandbox inside the project, with a tsconfig.json, is neither watched nor served", async () => {
    configureWriter(dev, { worktreeDir: ".clicksmith/worktrees" });
    onTestFinished(() => configureWriter(dev));
    const runId = await dev.change({ "tsconfig.json": "{}", "index.html": "<h1>Sandboxed</h1>" });
    const sandbox = `.clicksmith/worktrees/${runId}`;
    expect(read(`${sandbox}/tsconfig.json`)).toBe("{}");
    // Once a later save has reached the page, so has whatever the sandbox caused.
    const original = read("src/Title.jsx");
    for (const word of ["Saved", "Hello"]) {
      writeFiles(dev.root, { "src/Title.jsx": original.replace("Hello", word) });
      await expect.poll(heading).toBe(word);
    }
    const noticed = await (await get("/noticed")).text();
    expect(noticed).toContain("src/Title.jsx");
    expect(noticed).not.toContain(".clicksmith");
    expect(loads).toBe(0);
    for (const file of ["", "tsconfig.json", "index.html", "src/Title.jsx", "src/word.js?raw"]) {
      for (const base of ["/", `/@fs${dev.root}/`])
        expect((await get(`${base}${sandbox}/${file}`)).status).toBe(403);
    }
    await dev.client.discard(runId);
  });

  test("a module that gives way to another of the same name", () =>
    expectFlips(
      { "src/Title.jsx": null, "src/Title/index.tsx": title("<h1>Moved</h1>") },
      heading,
      "Hello",
      "Moved",
    ));

  test("a stylesheet two imports deep, with a new import and a relative URL", () =>
    expectFlips(
      {
        "src/theme/colors.css": '@import "@/theme/more.css";\nh1 { background-image: url(dot.svg); }\n',
        "src/theme/more.css": "h1 { color: rgb(2, 2, 2); }\n",
      },
      async () => [await style("color")(), await style("background-image")()],
      ["rgb(1, 1, 1)", "none"],
      ["rgb(2, 2, 2)", `url("http://localhost:${dev.port}/src/theme/dot.svg")`],
    ));

  test("a changed public file", () => expectFlips({ "public/logo.svg": svg(2) }, widths, [1], [2]));

  test("a new public file and a new imported image", () =>
    expectFlips(
      {
        "src/Title.jsx": title(
          '<><h1>Hello</h1><img src="/new.svg" /><img src={icon} /></>',
          'import icon from "./icon.svg";',
        ),
        "public/new.svg": svg(3),
        "src/icon.svg": svg(4),
      },
      widths,
      [1],
      [3, 4],
    ));

  test("the user's later edits are merged in, until they conflict", async () => {
    const original = read("src/App.jsx");
    const runId = await preview({ "src/App.jsx": original.replace('"Name"', '"Full name"') });
    await page.getByLabel("Full name").waitFor();
    writeFiles(dev.root, { "src/App.jsx": original.replace("<main>", '<main id="mine">') });
    await page.locator("#mine").getByLabel("Full name").waitFor();

    writeFiles(dev.root, { "src/App.jsx": original.replace('"Name"', '"Nickname"') });
    await page.getByLabel("Nickname").waitFor();
    await expect(dev.client.startPreview(runId)).rejects.toMatchObject({
      code: "CONFLICT",
      details: { conflicts: ["src/App.jsx"] },
    });
    writeFiles(dev.root, { "src/App.jsx": original });
    await page.getByLabel("Name", { exact: true }).waitFor();
  });

  test("Vite serves neither ClickSmith's state nor a previewed file that it would deny", async () => {
    const runId = await preview({ "src/.env.example": "secret", "src/Title.jsx": title("<h1>Keyed</h1>") });
    await expect.poll(heading).toBe("Keyed");
    for (const folder of ["/.clicksmith", "/%2Eclicksmith", `/@fs${dev.root}/.clicksmith`]) {
      expect((await get(`${folder}/runs/${runId}/run.json`)).status).toBe(403);
    }
    for (const query of ["", "?import", "?raw"])
      expect(await (await get(`/src/.env.example${query}`)).text()).not.toContain("secret");
  });

  test("what the dev server runs itself is never the previewed code", async () => {
    const text = async (url: string) => (await get(url)).text();
    await preview({ "src/word.js": 'export const word = "previewed";' });
    await expect.poll(() => text("/src/word.js")).toContain("previewed");
    expect(await text("/on-server")).toBe("reviewed");
  });

  test("a previewed module cannot import a file from outside the project", async () => {
    const outside = `${dev.root}-private.txt`;
    fs.writeFileSync(outside, "for my eyes");
    await preview({ "src/word.js": `export { default } from "../../${path.basename(outside)}?raw";` });
    await expect.poll(async () => (await get("/src/word.js")).text()).toContain("outside the project");
    expect(await (await get(`/@fs${outside}?import&raw`)).text()).not.toContain("for my eyes");
    await expect
      .poll(async () => (await dev.client.getPreview()).preview?.errors[0]?.message)
      .toContain("outside the project");
  });

  test("a page that is still loading when the preview ends does not keep its code", async () => {
    await preview({ "src/Title.jsx": title("<h1>Halfway</h1>") });
    await expect.poll(async () => (await get("/src/Title.jsx")).text()).toContain("Halfway");
    // A tab of its own, which no earlier test has left a reload to do.
    const tab = await browser.newPage();
    onTestFinished(() => tab.close());
    // While one module is held back, the others are fetched and none runs.
    let release!: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    await tab.route(/styles\.css/, (route) => released.then(() => route.continue()).catch(() => {}));
    const [module] = await Promise.all([
      tab.waitForResponse(/Title\.jsx/),
      tab.goto(`http://localhost:${dev.port}/`, { waitUntil: "commit" }),
    ]);
    expect(await module.text()).toContain("Halfway");
    await dev.client.stopPreview();
    await expect.poll(async () => (await get("/src/Title.jsx")).text()).toContain("Hello");
    release();
    await tab.getByRole("heading", { name: "Hello" }).waitFor();
  });

  test("nor does a page whose hot reload has not connected yet", async () => {
    await preview({ "src/Title.jsx": title("<h1>Unheard</h1>") });
    await expect.poll(async () => (await get("/src/Title.jsx")).text()).toContain("Unheard");
    const tab = await browser.newPage();
    onTestFinished(() => tab.close());
    let release!: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    await tab.routeWebSocket(/token=/, (socket) => released.then(() => socket.connectToServer()));
    const heard = tab.waitForEvent("websocket").then((socket) => socket.waitForEvent("framereceived"));
    await tab.goto(`http://localhost:${dev.port}/`);
    await Promise.all([heard, tab.getByRole("heading", { name: "Unheard" }).waitFor()]);
    await dev.client.stopPreview();
    await expect.poll(async () => (await get("/src/Title.jsx")).text()).toContain("Hello");
    release();
    await tab.getByRole("heading", { name: "Hello" }).waitFor();
  });

  test("a module that is being read for the first time during a flip is not kept as it was", async () => {
    const text = async (url: string) => (await get(url)).text();
    const first = text("/src/slow.js");
    await expect.poll(() => text("/slow")).toBe("true");
    await preview({ "src/slow.js": 'export default "new";', "public/flipped.txt": "Flipped" });
    await expect.poll(() => text("/flipped.txt")).toBe("Flipped");
    await Promise.all([get("/slow/release"), first, page.waitForEvent("load")]);
    expect(await text("/src/slow.js")).toContain('"new"');
  });

  test("a build error reaches the daemon", async () => {
    await preview({ "src/Title.jsx": title("<h1>Open") });
    await expect
      .poll(async () => (await dev.client.getPreview()).preview?.errors)
      .toContainEqual(expect.objectContaining({ kind: "build", file: "src/Title.jsx" }));
    await dev.client.stopPreview();
    await expect.poll(heading).toBe("Hello");
  });

  test("a build error stays through a turn that changes nothing, and through a flip", async () => {
    const runId = await preview({ "src/Title.jsx": title("<h1>Open</h2>") });
    const shown = async () => (await dev.client.getPreview()).preview;
    await expect.poll(async () => (await shown())?.errors).toMatchObject([{ kind: "build", line: 3 }]);
    const errors = (await shown())?.errors;
    expect(errors?.[0]?.message).not.toContain("data-loc");
    await dev.change({}, runId);
    await expect.poll(shown).toMatchObject({ turn: 2, errors });
    await dev.client.stopPreview();
    await dev.client.startPreview(runId);
    expect(await shown()).toMatchObject({ errors });
    await dev.client.stopPreview();
    await expect.poll(heading).toBe("Hello");
  });

  test("an import that fails works once a later turn adds its file", async () => {
    const runId = await preview({
      "src/Title.jsx": title("<h1>{late}</h1>", 'import late from "./late.js";'),
    });
    await page.locator("vite-error-overlay").waitFor({ state: "attached" });
    await dev.change({ "src/late.js": 'export default "Late";' }, runId);
    await expect.poll(heading).toBe("Late");
    expect(await page.locator("vite-error-overlay").count()).toBe(0);
    await dev.client.stopPreview();
    await expect.poll(heading).toBe("Hello");
  });

  test("a changed config runs only in a second server, which Apply replaces", async () => {
    const config = read("vite.config.js").replace(
      "plugins:",
      "define: { WHERE: JSON.stringify(process.cwd()) }, plugins:",
    );
    const runId = await dev.change({ "vite.config.js": config, "src/Title.jsx": title("<h1>{WHERE}</h1>") });
    // Unasked, it starts on the user's own files.
    const folder = path.dirname((await dev.client.getRun(runId)).sandbox.path);
    // An earlier test may have had it started inside the project.
    const findSandbox = () =>
      [folder, path.join(dev.root, ".clicksmith/worktrees")]
        .flatMap((each) =>
          fs.existsSync(each) ? fs.readdirSync(each).map((name) => path.join(each, name)) : [],
        )
        .find((each) => path.basename(each).startsWith("preview-"));
    await expect.poll(findSandbox).toBeDefined();
    const sandbox = String(findSandbox());
    await dev.client.giveConsent({ runId });
    await expect.poll(() => read(`${sandbox}/vite.config.js`)).toBe(read("vite.config.js"));
    expect(read(`${sandbox}/src/Title.jsx`)).toBe(read("src/Title.jsx"));

    expect(await dev.client.startPreview(runId)).toMatchObject({
      kind: "server",
      reason: expect.stringContaining("vite.config.js"),
    });
    await expect.poll(heading).toBe(sandbox);
    expect(await page.locator("h1").getAttribute("data-loc")).toBe("src/Title.jsx:3:9");

    writeFiles(dev.root, { "src/theme/colors.css": "h1 { color: rgb(3, 3, 3); }\n" });
    await expect.poll(style("color")).toBe("rgb(3, 3, 3)");
    await dev.client.apply(runId);
    await expect.poll(heading).toBe(dev.root);
    git(dev.root, "commit", "-qam", "Recolour");
  });

  test("a lost daemon ends the preview, and the next one can show it again", async () => {
    const runId = await preview({ "src/Title.jsx": title("<h1>Fleeting</h1>") });
    await expect.poll(heading).toBe("Fleeting");
    process.kill((await dev.client.health()).pid as number, "SIGKILL");
    await expect.poll(heading).toBe(dev.root);

    const cli = new Cli(dev.root);
    await cli.ok("ls");
    await expect.poll(() => dev.client.startPreview(runId)).toEqual({ kind: "tab" });
    await expect.poll(heading).toBe("Fleeting");
  });
});

describe.each([
  [
    "Tailwind 4",
    {
      packages: { tailwindcss: "tailwindcss", "@tailwindcss/vite": "@tailwindcss/vite" },
      files: {
        "vite.config.js": `import react from "@vitejs/plugin-react"; import tailwind from "@tailwindcss/vite";
          export default { plugins: [react(), tailwind()] };`,
        "src/styles.css": '@import "./base.css";\n',
        "src/base.css": '@import "tailwindcss";\n',
      },
    },
  ],
  [
    "Tailwind 3",
    {
      packages: { tailwindcss: "tailwindcss3" },
      files: {
        "postcss.config.js": "export default { plugins: { tailwindcss: {} } };",
        "tailwind.config.js":
          'export default { content: ["./src/**/*.jsx"], theme: { extend: { spacing: { 10: "40px" } } } };',
        "src/styles.css": '@import "./base.css";\n',
        "src/base.css": "@tailwind utilities;\n",
      },
    },
  ],
])("%s", (_, options) => {
  useApp("react", options);

  test.each([
    ["pt-10", "40px"],
    ["pt-[7px]", "7px"],
  ])("the new class %s", (name, padding) =>
    expectFlips(
      { "src/Title.jsx": title(`<h1 className="${name}">Hello</h1>`) },
      style("padding-top"),
      "0px",
      padding,
    ),
  );

  test.each(["src/styles.css", "src/base.css"])("a change to %s", (file) =>
    expectFlips(
      { [file]: `${read(file)}.title { @apply pl-[9px]; }\n` },
      style("padding-left"),
      "0px",
      "9px",
    ),
  );
});

describe("Vue", () => {
  useApp("vue", {});

  test("a style block, also when the page was loaded during the preview", async () => {
    const edits = { "src/Title.vue": read("src/Title.vue").replace("1, 1, 1", "2, 2, 2") };
    await expectFlips(edits, style("color"), "rgb(1, 1, 1)", "rgb(2, 2, 2)");
    await preview(edits);
    await page.reload();
    await expect.poll(style("color")).toBe("rgb(2, 2, 2)");
    await dev.client.stopPreview();
    await expect.poll(style("color")).toBe("rgb(1, 1, 1)");
    loads = 0;
  });

  test("a new component with its own style", () =>
    expectFlips(
      {
        "src/App.vue": read("src/App.vue").replace("./Title.vue", "./Banner.vue"),
        "src/Banner.vue": read("src/Title.vue").replace("1, 1, 1", "4, 4, 4"),
      },
      style("color"),
      "rgb(1, 1, 1)",
      "rgb(4, 4, 4)",
    ));

  test("stamps follow a save that only moves the template down", async () => {
    writeFiles(dev.root, { "src/Title.vue": `<style>\n</style>\n${read("src/Title.vue")}` });
    await expect.poll(() => page.locator("h1").getAttribute("data-loc")).toBe("src/Title.vue:4:2");
    git(dev.root, "commit", "-qam", "Move");
  });

  test("a page that outlives its dev server still says that it shows a preview", async () => {
    await preview({ "src/Title.vue": read("src/Title.vue").replace("Hello", "Left behind") });
    await expect.poll(heading).toBe("Left behind");
    await dev.stop();
    await page.getByRole("group", { name: "ClickSmith preview" }).waitFor();
    expect(await heading()).toBe("Left behind");
  });
});
