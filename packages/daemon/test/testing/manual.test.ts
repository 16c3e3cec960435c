import fs from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { createDaemonTestContext, replyOf } from "../../src/testing/index.js";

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

test("the example in docs/conversations.md gives an agent the tools", async () => {
  const page = fs.readFileSync(path.join(daemonPackage, "../../docs/conversations.md"), "utf8");
  const file = path.join(project, "conversations.ts");
  fs.writeFileSync(file, `export default async (client) => {${/^```ts\n(.*?)^```/ms.exec(page)[1]}};`);
  const { client, cleanup } = await createDaemonTestContext({
    tmpDir: process.env.TEST_SCRATCH,
    scripts: { claude: [{ mcp: "list_agents" }, { say: "{result}" }] },
  });
  onTestFinished(cleanup);
  await (await import(file)).default(client);

  const [{ id }] = await client.listAgents();
  await client.sendMessage(id, "Whom have you started?");
  await client.waitForAgentIdle(id);
  expect(replyOf(await client.getTimeline(id))).toBe('{"agents":[]}');
});
