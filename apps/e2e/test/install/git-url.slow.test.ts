import { pathToFileURL } from "node:url";
import { test } from "vitest";
import { CHECKOUT, expectWholeLoop, installGlobally } from "./helpers.js";

// It installs the last commit, and needs the registry.
test("installed from a git URL, the command runs the whole loop", { timeout: 900_000 }, async () => {
  await expectWholeLoop(await installGlobally(`git+${pathToFileURL(CHECKOUT).href.replace(/\/$/, "")}`));
});
