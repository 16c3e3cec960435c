import { expect, test } from "vitest";
import { classChanges, readEdit, withClassChanges, writeEdit } from "../../src/state/direct-lines.js";

test("a field changes its own line alone", () => {
  const prompt = writeEdit("text #1 Old\ntext #12 Other", "text", 1, "New");
  expect(readEdit(prompt, "text", 1)).toBe("New");
  expect(writeEdit(prompt, "text", 1, undefined)).toBe("text #12 Other");
});

test("class names that begin with a sign survive the round trip", () => {
  const changes = classChanges("card -mt-2 px-4", " card  -mt-4 px-4 px-4");
  expect(changes).toBe("+-mt-4 --mt-2");
  expect(withClassChanges("card -mt-2 px-4", changes)).toBe("card px-4 -mt-4");
});
