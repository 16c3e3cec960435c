import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { AppSource } from "../src/app/app-source.js";

function repositoryWith(file: string) {
  const root = fs.mkdtempSync(path.join(process.env.TEST_SCRATCH, "source "));
  execFileSync("git", ["init", "-q"], { cwd: root });
  fs.writeFileSync(path.join(root, file), "Buy now");
  return root;
}

test("a search stays in its own repository under a git hook's variables", async () => {
  const [root, other] = [repositoryWith("own.js"), repositoryWith("other.js")];
  vi.stubEnv("GIT_DIR", path.join(other, ".git"));
  vi.stubEnv("GIT_WORK_TREE", other);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await new AppSource(root).search(["buy"], ["js"])).toEqual(["own.js"]);
});
