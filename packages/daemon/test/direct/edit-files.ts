import fs from "node:fs";
import path from "node:path";
import { Bundle } from "@clicksmith/protocol";
import { runDirect } from "../../src/direct/run-direct.js";

/** Marks an element by its places, `file:line` with its own first, and gives the lines that the edit changed. */
export async function edit(files, prompt, places, el, { hints = {}, ...more } = {}) {
  const root = fs.mkdtempSync(path.join(process.env.TEST_SCRATCH, "reach "));
  for (const [file, code] of Object.entries<string>(files)) fs.writeFileSync(path.join(root, file), code);
  const [own, ...owners] = places.map((place) => ({
    file: place.split(":")[0],
    line: Number(place.split(":")[1]),
  }));
  const frameworkHints = { ownText: true, ownerCounts: owners.map(() => 1), ...hints };
  const elements = [
    { id: 1, ts: "now", locator: { kind: "source", ...own }, owners, el, frameworkHints, ...more },
  ];
  await runDirect(
    Bundle.parse({ v: 5, sessionId: "s", submittedAt: "now", prompt, elements, execution: {} }),
    root,
  );
  return Object.entries<string>(files).flatMap(([file, code]) =>
    fs
      .readFileSync(path.join(root, file), "utf8")
      .split("\n")
      .filter((line, index) => line !== code.split("\n")[index]),
  );
}
