import { expect, test } from "vitest";
import { project } from "./helpers.js";

test("show gives each mark's target, and says when it is a guess or there is none", async () => {
  const files = {
    "ui.jsx": "export const Title = (props) => <h1 {...props} />;\n",
    "page.jsx": 'import { Title } from "./ui";\nexport const Page = () => <Title>Pricing</Title>;\n',
    "shop.blade.php": '@extends("layout")\n<a class="buy" href="{{ route("buy") }}">Buy now</a>\n',
  };
  const { cli } = await project({ files });
  const client = await cli.client();
  const inPage = { kind: "dom", selector: "body", fingerprint: "" };
  const marks = [
    {
      locator: { kind: "source", file: "ui.jsx", line: 1 },
      owners: [{ file: "page.jsx", line: 2 }],
      el: { tag: "h1", text: "Pricing" },
      frameworkHints: { ownText: true },
    },
    { locator: inPage, el: { tag: "a", text: "Buy now", attrs: { class: "buy" } } },
    { locator: inPage, el: { tag: "canvas" } },
  ];
  let sessionId;
  for (const element of marks)
    ({ sessionId } = await client.capture({
      sessionId,
      app: { url: "http://localhost/", route: "/" },
      element,
    }));
  const { runId } = await client.submit({
    sessionId,
    prompt: "text #1 Plans",
    execution: { agentId: "direct" },
  });
  await client.waitForRun(runId);

  const shown = await cli.ok("show", runId);
  expect(shown).toContain("#1 page.jsx:2  <h1> Pricing");
  expect(shown).toContain("#2 shop.blade.php:2 (a guess)  <a> Buy now");
  expect(shown).toContain("#3 no source line  <canvas>");
});
