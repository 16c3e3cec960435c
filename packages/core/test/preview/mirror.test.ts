import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Mirror } from "../../src/preview/mirror.js";
import { scratchRepo } from "../helpers/scratch.js";

test("a rename by case alone deletes first and always writes, since some disks have one file for both names", () => {
  const repoRoot = scratchRepo({ "src/Card.js": "1" });
  // On such a disk, the checkout seems to hold the new file already.
  const root = scratchRepo({ "src/Card.js": "1", "src/card.js": "1" });
  const mirror = new Mirror({ info: { path: root } }, "", repoRoot, { launch: { cwd: repoRoot } });
  const spies = [vi.spyOn(fs, "rmSync"), vi.spyOn(fs, "writeFileSync")];
  onTestFinished(() => void vi.restoreAllMocks());
  const show = (files: object) => {
    mirror.write(mirror.plan(new Map(Object.entries(files))));
    const [deleted, written] = spies.map(({ mock }) => mock.invocationCallOrder.at(-1));
    expect(deleted).toBeLessThan(written);
    return fs.readdirSync(path.join(root, "src"));
  };
  const renamed = { "src/Card.js": null, "src/card.js": { content: Buffer.from("1"), mode: "100644" } };
  expect(show(renamed)).toEqual(["card.js"]);
  expect(show({})).toEqual(["Card.js"]);
  expect(mirror.plan(new Map())).toEqual([]);
});
