import path from "node:path";
import { test } from "vitest";
import { CHECKOUT, example } from "../../src/support/manual.js";
import { scratch } from "../cli/helpers.js";
import { expectWholeLoop, installingShell } from "./helpers.js";

// It installs the last commit, and needs the registry.
test("installed from a git URL, the command runs the whole loop", { timeout: 900_000 }, async () => {
  const { run, bin } = installingShell(scratch());
  await run(
    example("docs/install.md", "The command", 2).replace("/path/to/clicksmith", path.resolve(CHECKOUT)),
  );
  await expectWholeLoop(bin);
});
