// A small site as plain data, the files that each stack needs for it, and seeded edits to it.
import type { Edits } from "./dev-session.js";

const KINDS = ["modules", "styles", "routes", "assets"] as const;
const VERBS = ["change", "add", "delete", "rename"] as const;

/** For each kind, the names and a number that shows in the page: as text, a margin or an image's width. */
export type Site = Record<(typeof KINDS)[number], Record<string, number>>;

export const FIRST_SITE: Site = {
  modules: { m1: 1, m2: 2 },
  styles: { s3: 3 },
  routes: { r4: 4 },
  assets: { a5: 5 },
};

export interface SiteStack {
  fixture: string;
  /** In place of the dev script. */
  command?: string;
  /** The list of all the site's parts, which the fixture's page shows as its title. */
  list: string;
  assets: string;
  module: (name: string, text: string, value: number) => [file: string, code: string];
  route: (name: string, text: string) => [file: string, code: string];
  routeUrl: (name: string) => string;
  wrap: (imports: string, body: string) => string;
}

const component = (text: string): string => `export default function Part() {\n  return <p>${text}</p>;\n}\n`;
const reactList = (imports: string, body: string): string =>
  `${imports}\nexport function Title() {\n  return <section>${body}</section>;\n}\n`;

const NEXT: SiteStack = {
  fixture: "next",
  list: "app/Title.jsx",
  assets: "public",
  // A change may move a component between the server and the browser.
  module: (name, text, value) => [`app/${name}.jsx`, (value % 2 ? '"use client";\n' : "") + component(text)],
  route: (name, text) => [`app/${name}/page.jsx`, component(text)],
  routeUrl: (name) => `/${name}`,
  wrap: reactList,
};

export const SITE_STACKS = {
  Vite: {
    fixture: "react",
    list: "src/Title.jsx",
    assets: "public",
    module: (name, text) => [`src/${name}.jsx`, component(text)],
    route: (name, text) => [`${name}.html`, `<!doctype html><p>${text}</p>\n`],
    routeUrl: (name) => `/${name}.html`,
    wrap: reactList,
  },
  Turbopack: NEXT,
  "Next with webpack": { ...NEXT, command: "next dev --webpack --hostname localhost --port $PORT" },
  SvelteKit: {
    fixture: "sveltekit",
    list: "src/lib/Title.svelte",
    assets: "static",
    module: (name, text) => [`src/lib/${name}.svelte`, `<p>${text}</p>\n`],
    route: (name, text) => [`src/routes/${name}/+page.svelte`, `<p>${text}</p>\n`],
    routeUrl: (name) => `/${name}`,
    wrap: (imports, body) => `<script>\n${imports}\n</script>\n<section>${body}</section>\n`,
  },
} satisfies Record<string, SiteStack>;

export function argsOf({ command }: Pick<SiteStack, "command">, port: number): string[] {
  return command ? ["--", command.replace("$PORT", String(port))] : [];
}

export function filesOf(site: Site, stack: SiteStack): Record<string, string> {
  const each = <T>(kind: keyof Site, make: (name: string, value: number) => T): T[] =>
    Object.entries(site[kind]).map(([name, value]) => make(name, value));
  const folder = stack.list.slice(0, stack.list.lastIndexOf("/"));
  const modules = each("modules", (name, value) => stack.module(name, `${name} is ${value}`, value));
  const imports = [
    ...modules.map(([file], index) => `import Part${index} from ".${file.slice(folder.length)}";`),
    ...each("styles", (name) => `import "./${name}.css";`),
  ];
  const body = [
    ...modules.map((_, index) => `<Part${index} />`),
    ...each("styles", (name) => `<hr id="${name}" />`),
    ...each("assets", (name) => `<img alt="${name}" src="/${name}.svg" />`),
  ];
  return Object.fromEntries([
    [stack.list, stack.wrap(imports.join("\n"), body.join(""))],
    ...modules,
    ...each("styles", (name, value) => [`${folder}/${name}.css`, `#${name} { margin-left: ${value}px; }\n`]),
    ...each("routes", (name, value) => stack.route(name, `${name} is ${value}`)),
    ...each("assets", (name, value) => [
      `${stack.assets}/${name}.svg`,
      `<svg xmlns="http://www.w3.org/2000/svg" width="${value}" height="1"/>`,
    ]),
  ]);
}

export function editsBetween(from: Site, to: Site, stack: SiteStack): Edits {
  const [before, after] = [filesOf(from, stack), filesOf(to, stack)];
  const changed = Object.keys({ ...before, ...after }).filter((file) => before[file] !== after[file]);
  return Object.fromEntries(changed.map((file) => [file, after[file] ?? null]));
}

/** Returns a function that makes `count` edits to a site. It goes through every verb on every kind, in an order that the seed decides. */
export function createEditor(seed: number): (site: Site, count: number) => Site {
  let state = seed;
  const random = (): number => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
  const take = <T>(list: T[]): T | undefined => list.splice(Math.floor(random() * list.length), 1)[0];
  const deck: [keyof Site, (typeof VERBS)[number]][] = [];
  let next = 10;

  return (site, count) => {
    const edited = structuredClone(site);
    for (let made = 0; made < count; made++) {
      if (deck.length === 0) for (const kind of KINDS) for (const verb of VERBS) deck.push([kind, verb]);
      const [kind = "modules", verb] = take(deck) ?? [];
      const [parts, fresh] = [edited[kind], `${kind[0]}${++next}`];
      const name = take(Object.keys(parts));
      if (!name || verb === "add") parts[fresh] = next;
      else if (verb === "change") parts[name] = next;
      else {
        if (verb === "rename") parts[fresh] = parts[name] ?? 0;
        delete parts[name];
      }
    }
    return edited;
  };
}
