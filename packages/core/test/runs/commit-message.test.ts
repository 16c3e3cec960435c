import { expect, test } from "vitest";
import { commitMessage } from "../../src/runs/commit-message.js";

const one = [{ path: "src/App.tsx", status: "modified" }] as const;
const conventional = ["feat: a", "fix(ui): b", "Initial commit"];

test.each([
  ["Done.\n\nCommit message: Widen the button\n", [], "Widen the button"],
  ["Commit message: First\nMore work.\n**Commit message:** `Second`\r\n", [], "Second"],
  ["Commit message: Widen the button", conventional, "chore: widen the button"],
  ["Commit message: style: widen it", conventional, "style: widen it"],
  ["Commit message: \x1b[31mRed\x1b[0m\x08$(text)", [], "Red $(text)"],
  ["End with a line that starts with `Commit message:` and sums it up.", [], "Update App.tsx"],
  ["", conventional, "chore: update App.tsx"],
])("%j gives its summary in the log's style", (said, subjects, expected) => {
  expect(commitMessage(said, [...one], subjects)).toBe(expected);
});

test("with no summary, the files make the message", () => {
  const added = ["a", "b", "c"].map((path) => ({ path, status: "added" as const }));
  expect(commitMessage("", added, [])).toBe("Add a and 2 other files");
  expect(commitMessage("", [...one, added[0]], [])).toBe("Update App.tsx and a");
});
