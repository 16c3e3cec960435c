import type { Files } from "./fixture-app.js";

const PER_SECTION = 25;

/** Files that turn the `react` fixture into an app of `count` components, every one of them on the page. */
export function manyModules(count: number): Files {
  const files: Files = {};
  const group = (name: string, children: string[]): string =>
    `${children.map((child) => `import { ${child} } from "./${child}";\n`).join("")}
export function ${name}() {
  return (
    <section>
${children.map((child) => `      <${child} />\n`).join("")}    </section>
  );
}
`;
  const sections = Array.from({ length: count / PER_SECTION }, (_, section) => {
    const cards = Array.from({ length: PER_SECTION - 1 }, (_, card) => `Card${section}x${card}`);
    for (const card of cards) files[`src/${card}.jsx`] = cardSource(card);
    files[`src/Section${section}.jsx`] = group(`Section${section}`, cards);
    return `Section${section}`;
  });
  return { ...files, "src/App.jsx": group("App", ["Title", ...sections]) };
}

function cardSource(name: string): string {
  return `import { useState } from "react";

export function ${name}() {
  const [isOpen, setOpen] = useState(false);
  return (
    <article className="card">
      <h2>${name}</h2>
      <button type="button" onClick={() => setOpen(!isOpen)}>
        {isOpen ? "Less" : "More"}
      </button>
      {isOpen && <p>The details of ${name}.</p>}
    </article>
  );
}
`;
}
