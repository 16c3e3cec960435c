import fs from "node:fs";
import type { FixtureOptions } from "./fixture-app.js";

const FOLDER = new URL("../../fixtures/libraries/", import.meta.url);
const LIBRARIES = ["radix-ui", "@mui/material", "@emotion/react", "@emotion/styled"];
const IMPORTS = `import { MuiPage } from "./MuiPage";
import { RadixPage } from "./RadixPage";
`;

const ENTRIES = {
  react: {
    "src/App.jsx": `${IMPORTS}export const App = () => <><MuiPage /><RadixPage /></>;\n`,
  },
  // In the browser only: MUI's server rendering needs a package of its own.
  next: {
    "app/page.jsx": `"use client";\nimport { useEffect, useState } from "react";\n${IMPORTS}
export default function Page() {
  const [mounted, setMounted] = useState(false);
  useEffect(() => setMounted(true), []);
  return mounted && <><MuiPage /><RadixPage /></>;
}\n`,
  },
};

/** Lays a page of MUI's components and one of Radix's over the fixture `react` or `next`. */
export function libraryPages(fixture: keyof typeof ENTRIES): Required<Omit<FixtureOptions, "install">> {
  const folder = fixture === "next" ? "app" : "src";
  const pages = fs
    .readdirSync(FOLDER)
    .map((name) => [`${folder}/${name}`, fs.readFileSync(new URL(name, FOLDER))]);
  return {
    files: { ...Object.fromEntries(pages), ...ENTRIES[fixture] },
    packages: Object.fromEntries(LIBRARIES.map((name) => [name, name])),
  };
}
