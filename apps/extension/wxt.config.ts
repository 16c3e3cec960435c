import { createRequire } from "node:module";
import path from "node:path";
import { defineConfig } from "wxt";
import { LOCAL_PAGES } from "./src/local-pages.js";

const pickerDir = path.dirname(createRequire(import.meta.url).resolve("@clicksmith/picker"));

export default defineConfig({
  srcDir: "src",
  imports: false,
  zip: { artifactTemplate: "clicksmith-extension.zip" },
  vite: () => ({ build: { modulePreload: false } }),
  manifest: {
    name: "ClickSmith",
    // No host permission: a click on the button grants that one tab, and a paired daemon answers by CORS.
    permissions: ["activeTab", "scripting", "storage"],
    action: { default_title: "Pick an element with ClickSmith" },
    web_accessible_resources: [{ resources: ["panel.html"], matches: LOCAL_PAGES }],
  },
  hooks: {
    // WXT builds several times into one folder, so each build needs a file of its own.
    "vite:build:extendConfig": ([first], { build }) => {
      if (build && first?.name !== "picker") build.license = { fileName: `licenses/${first?.name}.md` };
    },
    "build:publicAssets": (_, files) => {
      files.push({ absoluteSrc: path.join(pickerDir, "licenses.md"), relativeDest: "licenses/picker.md" });
    },
  },
});
