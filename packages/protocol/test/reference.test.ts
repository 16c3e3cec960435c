import { expect, test } from "vitest";
import { referencePage } from "./reference-page.js";

// `npm test -- reference --update` writes the page.
test("docs/reference.md says what the schemas say", async () => {
  await expect(referencePage()).toMatchFileSnapshot("../../../docs/reference.md");
});
