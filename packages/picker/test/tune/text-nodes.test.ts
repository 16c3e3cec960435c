import { expect, test } from "vitest";
import { shareOut } from "../../src/tune/text-nodes.js";

test.each([
  ["Hi you!", ["Hi ", "you", "!"]],
  ["Hello all!", ["Hello ", "all", "!"]],
  ["Hello you two!", ["Hello ", "you two", "!"]],
  ["Hello you!!", ["Hello ", "you", "!!"]],
  ["Oh Hello you!", ["Oh Hello ", "you", "!"]],
  ["Bye", ["Bye", "", ""]],
])("%s", (text, parts) => {
  expect(shareOut(["Hello ", "you", "!"], text)).toEqual(parts);
});
