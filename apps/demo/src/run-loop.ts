import type { Repository } from "@clicksmith/daemon/testing/repository";
import { clicksmith, git } from "./commands.js";

const FILE = "src/App.jsx";

/** Marks the Pro plan's button, has `direct` change it in a sandbox, and applies the result. */
export function runLoop(repository: Repository): void {
  const { root } = repository;
  const line =
    repository
      .read(FILE)
      .split("\n")
      .findIndex((text) => text.includes("Get started")) + 1;
  console.log(`The example app is in a throwaway repository, ${root}.`);
  console.log("The built-in provider `direct` needs no account. It prints its plan, and the diff follows.");
  clicksmith(root, ["run", "--agent", "direct", "--at", `${FILE}:${line}`, "text #1 Start free trial"]);
  clicksmith(root, ["apply"]);
  git(root, ["log", "-1", "--stat"]);
  console.log("\nRun `npm start` in a terminal to do this by clicking in the page.");
}
