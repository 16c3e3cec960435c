import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";

// The manual's examples are tests, so they are run as they stand, in a project that has this package installed.
const daemonPackage = path.resolve(import.meta.dirname, "../..");
const manual = fs.readFileSync(path.join(daemonPackage, "../../docs/testing.md"), "utf8");
const examples = [...manual.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code);
const project = fs.mkdtempSync(path.join(process.env.TEST_SCRATCH, "manual-"));
fs.mkdirSync(path.join(project, "node_modules/@clicksmith"), { recursive: true });
fs.symlinkSync(daemonPackage, path.join(project, "node_modules/@clicksmith/daemon"), "junction");

describe("docs/testing.md", async () => {
  for (const [index, code] of examples.entries()) {
    const file = path.join(project, `example-${index}.ts`);
    fs.writeFileSync(file, code);
    await import(file);
  }

  test("a first test is ten lines", () => {
    expect(examples[0].trim().split("\n")).toHaveLength(10);
  });
});
