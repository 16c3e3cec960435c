import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { publishCommands, suggestBranch } from "../src/branches.js";

test.each([
  ["fix(nav): Close the menu on Escape, and more besides", "fix/close-the-menu-on-escape-and"],
  ["Make “Größe” bigger!\n\nA body", "make-größe-bigger"],
  ["../~^:?*", "change"],
])("%j suggests %s", (message, name) => {
  expect(suggestBranch(message)).toBe(name);
});

test("a branch's name stays one word of the commands that publish it", () => {
  const newBranch = "it's/$(id);`id`";
  const [push] = publishCommands({ newBranch, status: "applied" });
  expect(execFileSync("sh", ["-c", `git() { printf %s "$4"; }; ${push}`]).toString()).toBe(newBranch);
});
