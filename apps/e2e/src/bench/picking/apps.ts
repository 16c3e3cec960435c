import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { createFixtureApp, type Files, type FixtureApp } from "../../support/fixture-app.js";
import { libraryPages } from "../../support/library-pages.js";
import { createReact18App } from "../../support/react-18.js";

export interface PickedApp {
  name: string;
  server: "Vite" | "Next";
  /** Shows once the app has drawn itself. */
  ready: string;
  create(): Promise<FixtureApp>;
}

const E2E = fileURLToPath(new URL("../../..", import.meta.url));

export const APPS: PickedApp[] = [
  viteStarter("React 19", "react-ts", "react"),
  viteStarter("React 18", "react-ts", "react", createReact18App),
  viteStarter("Vue", "vue", "vue"),
  viteStarter("Svelte", "svelte", "svelte"),
  viteStarter("no framework", "vanilla-ts", "html"),
  libraries("React 19", "react"),
  libraries("React 18", "react", createReact18App),
  nextStarter("App Router", "app"),
  nextStarter("Pages Router", "default"),
  libraries("Next", "next"),
];

/** The template as it is, but for the fixture's manifest, which names a port and the packages that are here. */
function viteStarter(
  name: string,
  template: string,
  fixture: string,
  createApp = createFixtureApp,
): PickedApp {
  const folder = path.join(E2E, "node_modules/create-vite", `template-${template}`);
  const create = (): Promise<FixtureApp> => createApp(folder, { files: filesOf(fixture, "package.json") });
  return { name: `create-vite, ${name}`, server: "Vite", ready: "h1", create };
}

function nextStarter(name: string, template: string): PickedApp {
  const folder = path.join(E2E, "node_modules/create-next-app/dist/templates", template, "js");
  async function create(): Promise<FixtureApp> {
    const app = await createFixtureApp(folder, { files: filesOf("next", "package.json", "next.config.js") });
    fs.rmSync(path.join(app.root, "next.config.mjs"));
    // Next would download these fonts. The lines stay where they are.
    const page = path.join(app.root, template === "app" ? "app/layout.js" : "pages/index.js");
    const local = "const Geist = () => ({}), Geist_Mono = Geist;";
    fs.writeFileSync(page, fs.readFileSync(page, "utf8").replace(/^import .*"next\/font\/google";/m, local));
    return app;
  }
  return { name: `create-next-app, ${name}`, server: "Next", ready: "h1", create };
}

function libraries(name: string, fixture: "react" | "next", createApp = createFixtureApp): PickedApp {
  const create = (): Promise<FixtureApp> => createApp(fixture, libraryPages(fixture));
  return {
    name: `MUI and Radix, ${name}`,
    server: fixture === "next" ? "Next" : "Vite",
    ready: "text=In a portal",
    create,
  };
}

function filesOf(fixture: string, ...names: string[]): Files {
  return Object.fromEntries(
    names.map((name) => [name, fs.readFileSync(path.join(E2E, "fixtures", fixture, name))]),
  );
}
