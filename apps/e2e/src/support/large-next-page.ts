import type { Files } from "./fixture-app.js";

const ROWS = 2600;

/**
 * A Next page whose server and client halves each make over 10,000 React elements before their last few tags.
 * `modules` adds that many small components, each in a file of its own.
 */
export function largeNextPage(modules = 0): Files {
  const parts = Array.from({ length: modules }, (_, index) => `Part${index}`);
  const rows = `<div hidden>{Array.from({ length: ${ROWS} }, (_, key) => <Pass key={key}><Pass><Pass><i /></Pass></Pass></Pass>)}</div>`;
  const partOf = (name: string, index: number): string => `${index % 2 ? '"use client";' : ""}
import { Title } from "../ui";
export const ${name} = () => (
  <section className="part">
${Array.from({ length: 10 }, (_, line) => `    <div><Title>${name}</Title><p className="note">Line ${line}</p></div>`).join("\n")}
  </section>
);
`;
  return {
    ...Object.fromEntries(parts.map((name, index) => [`app/parts/${name}.jsx`, partOf(name, index)])),
    "app/ui.jsx": `export const Pass = ({ children }) => children;
export const Title = (props) => <h3 {...props} />;
`,
    "app/Button.jsx": `"use client";
export function Button({ as: Comp = "button", ...props }) {
  return <Comp {...props} />;
}
`,
    "app/Client.jsx": `"use client";
import { useEffect, useState } from "react";
import { Button } from "./Button";
import { Pass, Title } from "./ui";
export function Client() {
  const [isHydrated, setHydrated] = useState();
  useEffect(() => setHydrated(true), []);
  return (
    <section data-hydrated={isHydrated}>
      ${rows}
      <Title>Client title</Title>
      <Button>From the client</Button>
    </section>
  );
}
`,
    "app/page.jsx": `import { Button } from "./Button";
import { Client } from "./Client";
import { Pass, Title } from "./ui";
${parts.map((name) => `import { ${name} } from "./parts/${name}";`).join("\n")}
export default function Page() {
  return (
    <main>
      ${rows}
      <Title>Server title</Title>
      <p>Server note</p>
      <Button>From the server</Button>
      <Client />
      ${parts.map((name) => `<${name} />`).join("")}
    </main>
  );
}
`,
  };
}
