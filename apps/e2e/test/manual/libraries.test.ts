import fs from "node:fs";
import path from "node:path";
import { createDaemonTestContext, createRepository, replyOf } from "@clicksmith/daemon/testing";
import { execa } from "execa";
import { describe, expect, onTestFinished, test } from "vitest";
import { CHECKOUT, example } from "../../src/support/manual.js";
import { scratch } from "../cli/helpers.js";

// A project that has the daemon's package installed.
const project = scratch("manual");
fs.mkdirSync(path.join(project, "node_modules/@clicksmith"), { recursive: true });
fs.symlinkSync(
  path.join(CHECKOUT, "packages/daemon"),
  path.join(project, "node_modules/@clicksmith/daemon"),
  "junction",
);

function save(name: string, code: string) {
  fs.writeFileSync(path.join(project, name), code);
  return path.join(project, name);
}

// These examples are tests themselves.
describe("testing", async () => {
  const first = example("docs/testing.md", "A first test");
  await import(save("first.ts", first));
  await import(save("scripts.ts", example("docs/testing.md", "Scripts")));
  await import(save("run.ts", example("docs/testing.md", "A whole run")));

  test("a first test is ten lines", () => {
    expect(first.trim().split("\n")).toHaveLength(10);
  });
});

test("conversations: giving an agent the tools", async () => {
  const code = example("docs/conversations.md", "Agents that start agents");
  const { client, cleanup } = await createDaemonTestContext({
    tmpDir: process.env.TEST_SCRATCH,
    scripts: { claude: [{ mcp: "list_agents" }, { say: "{result}" }] },
  });
  onTestFinished(cleanup);
  await (await import(save("tools.ts", `export default async (client) => {${code}};`))).default(client);

  const [{ id }] = await client.listAgents();
  await client.sendMessage(id, "Whom have you started?");
  await client.waitForAgentIdle(id);
  expect(replyOf(await client.getTimeline(id))).toBe('{"agents":[]}');
});

test("the protocol: embedding a daemon", async () => {
  const { root } = await createRepository({ tmpDir: process.env.TEST_SCRATCH });
  const program = save("embed.mjs", example("docs/protocol.md", "Embedding a daemon"));
  expect((await execa(process.execPath, [program], { cwd: root })).stdout).toContain("runs: []");
});
