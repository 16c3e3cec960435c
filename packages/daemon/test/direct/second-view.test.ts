// Text that is written once may show twice, and the page may not have drawn the second view when it was marked.
import { describe, expect, test } from "vitest";
import { edit } from "./edit-files.js";

const LIST = '[{ title: "Home", href: "/" }, { title: "Help", href: "/help" }]';

/** Each app has `MORE` where a second view goes. The marked `<a>` shows "Home", and the places name its line. */
const APPS = {
  "a list in the component": {
    files: {
      "nav.jsx": `const links = ${LIST};
const Nav = () => links.length > 0 && <nav>{links.map((link) =>
<a href={link.href} key={link.title}>{link.title}:</a>)}
MORE</nav>;`,
    },
    places: ["nav.jsx:3"],
    shown: "Home:",
    more: ["{open && links.map((each) => <b>{each.title}</b>)}", "<Drawer links={links} />"],
  },
  "an item with a second label": {
    files: {
      "nav.jsx": `const Nav = () => ${LIST}.map(({ title, href }) => <li>
<a href={href}>{title}</a>
MORE</li>);`,
    },
    places: ["nav.jsx:2"],
    more: ["<Tooltip>{title}</Tooltip>"],
  },
  "a list that is passed as a prop": {
    files: {
      "data.ts": `export const site = { name: "Acme", links: ${LIST} };`,
      "page.jsx": `import { site } from "./data";
const Page = () => <><h1>{site.name}</h1>
<Nav entries={site.links} /></>;`,
      "nav.tsx": `export function Nav({ entries, ...props }: Props) {
return <nav>{entries.map((entry) =>
<a>{entry.title}</a>)}
MORE</nav>; }`,
    },
    places: ["nav.tsx:3", "page.jsx:3"],
    more: ["<Menu>{entries.map(({ title }) => <b>{title}</b>)}</Menu>"],
  },
  "an item that is passed to a row": {
    files: {
      "page.jsx": `const links = ${LIST};\nconst Page = () => links.map((link) =>\n<Row {...link} />);`,
      "row.jsx": "export const Row = ({ title }) => <li>\n<a>{title}</a>\nMORE</li>;",
    },
    places: ["row.jsx:2", "page.jsx:3"],
    more: ["<b>{title}</b>"],
  },
  "Vue, through a computed list": {
    files: {
      "links.json": LIST.replace(/(\w+):/g, '"$1":'),
      "nav.vue": `<script setup>import all from "./links.json";
const links = computed(() => {
  return isAdmin ? all : all.filter(isAllowed);
});</script><template><nav v-if="links">
<a v-for="(link, index) in links" :key="link.title">{{ link.title }}</a>
MORE</nav></template>`,
    },
    places: ["nav.vue:5"],
    more: ['<option v-for="link in links">{{ link.title }}</option>', "<drawer :links />"],
  },
  "Vue, with a list that is written in a prop": {
    files: {
      "other.vue": `<script setup>const links = ${LIST};</script>`,
      "page.vue": `<script setup>import Other from "./other.vue";</script><template><Nav :nav-links="${LIST.replaceAll('"', "'")}" /></template>`,
      "nav.vue": `<script setup>defineProps<{ navLinks: Link[] }>();</script><template><nav>
<a v-for="link in navLinks">{{ link.title }}</a>
MORE</nav></template>`,
    },
    places: ["nav.vue:2", "page.vue:1"],
    more: ["<b>{{ navLinks[0].title }}</b>"],
  },
  "Vue, with a list of translations": {
    files: {
      "locale.json": '{ "nav": { "home": "Home" } }',
      "nav.vue": `<script setup>const links = [{ title: t("nav.home") }];</script><template><nav>
<a v-for="link in links">{{ link.title }}</a>
MORE</nav></template>`,
    },
    places: ["nav.vue:2"],
    more: ['<drawer :links="links" />', "<b>{{ t('nav.home') }}</b>"],
  },
  Svelte: {
    files: {
      "nav.svelte": `<script>const links = ${LIST};</script>{#each links as link}
<a>{link.title}</a>{/each}
MORE`,
    },
    places: ["nav.svelte:2"],
    more: ["{#each links as { title }}<b>{title}</b>{/each}"],
  },
  Astro: {
    files: {
      "page.astro": `<Nav links={${LIST}} />`,
      "nav.astro":
        "---\nconst { links = [] } = Astro.props;\n---\n{links.map(({ title }) =>\n<a>{title}</a>)}\nMORE",
    },
    places: ["nav.astro:5", "page.astro:1"],
    more: ["<Drawer links={links} />"],
  },
  "a library's slot": {
    files: {
      "a.vue": `<script setup>const page = { title: "Home" };</script><template>
<n-card><template #header>{{ page.title }}</template>MORE</n-card></template>`,
    },
    places: ["a.vue:2"],
    more: ["<template #footer>{{ page.title }}</template>"],
  },
  "a constant": {
    files: { "a.jsx": 'const name = "Home";\nconst A = () => <>\n<a>{name}</a>\nMORE</>;' },
    places: ["a.jsx:3"],
    more: ["<b>{name}</b>"],
  },
  "a prop": {
    files: {
      "card.jsx": "export const Card = ({ title }) => <div>{title &&\n<a>{title}</a>}\nMORE</div>;",
      "page.jsx": 'const Page = () => <Card title="Home" />;',
    },
    places: ["card.jsx:2", "page.jsx:1"],
    more: ["<Dialog><h2>{title}</h2></Dialog>"],
  },
  "tags that a list holds": {
    files: {
      "a.jsx": `const tabs = [{ name: "One", body:
<a>Home</a> }];
const A = () => <Tabs first={tabs[0].name}>{tabs.map((tab) => tab.name)}{tabs.map((tab) => tab.body)}
MORE</Tabs>;`,
    },
    places: ["a.jsx:2"],
    more: ["{tabs.map(({ body }) => <Drawer>{body}</Drawer>)}"],
  },
  "tags that a variable holds": {
    files: { "a.jsx": "function A() { const menu =\n<a>Home</a>;\nreturn <>{menu}\nMORE</>; }" },
    places: ["a.jsx:2"],
    more: ["<Drawer>{menu}</Drawer>"],
  },
};

describe.each(Object.entries(APPS))("%s", (_, { files, places, more, shown = "Home" }) => {
  const rename = (second, mark?) => {
    const all = Object.entries<string>(files).map(([file, code]) => [file, code.replace("MORE", second)]);
    const prompt = `text #1 ${shown.replace("Home", "Start")}`;
    return edit(Object.fromEntries(all), prompt, places, { tag: "a", text: shown }, mark);
  };
  const changed = [expect.stringMatching(/["'>]Start["'<]/)];

  test("changes when it has one view", async () => {
    expect(await rename("")).toEqual(changed);
  });

  test.each(more)("needs the scope component beside %s", async (second) => {
    await expect(rename(second)).rejects.toThrow("Set the mark's scope to the component");
    expect(await rename(second, { scope: "component" })).toEqual(changed);
  });
});
