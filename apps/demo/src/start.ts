// With a terminal it opens the example in a browser. With none it runs the loop once and prints each step.
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { locateProject } from "@clicksmith/client/project";
import { createRepository } from "@clicksmith/daemon/testing/repository";
import { clicksmith } from "./commands.js";
import { openExample } from "./open-example.js";
import { runLoop } from "./run-loop.js";

// Ctrl-C reaches the running command too, and this process stays to clean up after it.
for (const signal of ["SIGINT", "SIGHUP"]) process.on(signal, () => {});

const repository = await createRepository({ from: fileURLToPath(new URL("../example", import.meta.url)) });
const { root } = repository;
try {
  if (process.stdin.isTTY && process.stdout.isTTY) openExample(root);
  else runLoop(repository);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
} finally {
  clicksmith(root, ["stop"], { quiet: true });
  const { userStateDir, cacheDir } = locateProject({ cwd: root });
  for (const folder of [userStateDir, cacheDir]) fs.rmSync(folder, { recursive: true, force: true });
  await repository.cleanup();
}
