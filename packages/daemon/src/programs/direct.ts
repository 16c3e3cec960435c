// The built-in provider `direct`: exact edits, with no model. It is started in a run's sandbox.
import { readFile } from "node:fs/promises";
import { Bundle, messageOf } from "@clicksmith/protocol";
import { runDirect } from "../direct/run-direct.js";

try {
  const bundlePath = process.env.CLICKSMITH_BUNDLE_PATH;
  if (!bundlePath) throw new Error("CLICKSMITH_BUNDLE_PATH is not set. Use `clicksmith run --agent direct`.");
  console.log(await runDirect(Bundle.parse(JSON.parse(await readFile(bundlePath, "utf8"))), process.cwd()));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
