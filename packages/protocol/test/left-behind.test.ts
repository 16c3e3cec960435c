import { expect, test } from "vitest";
import { leftBehind } from "../src/left-behind.js";

const built = ["dist/", "web/.next/", ".parcel-cache/", "tsconfig.tsbuildinfo", "vite.log"];
const edits = [".env.local", "dist/patched.js", "src/generated/", "redist/", "build"];
const ignoredChanges = [...built, ...edits];

test("a build's output is worth a warning only where nothing else changed", () => {
  expect(leftBehind({ files: [{ path: "a", status: "added" }], ignoredChanges })).toEqual(edits);
  expect(leftBehind({ files: [], ignoredChanges })).toEqual(ignoredChanges);
});
