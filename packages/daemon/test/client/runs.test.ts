import fs from "node:fs";
import { DaemonClient } from "@clicksmith/client";
import { operations } from "@clicksmith/protocol";
import { expect, test } from "vitest";
import { mark, start } from "./helpers.js";

const LATIN_1 = Buffer.from("caf\xe9\r\n", "latin1");
const latin = {
  id: "latin",
  command: process.execPath,
  args: [
    "-e",
    `fs.writeFileSync("a.txt", Buffer.from("${LATIN_1.toString("hex")}", "hex")); console.log("Wrote café.")`,
  ],
};

test("every operation of the table has a way in", async () => {
  const client = new DaemonClient({ url: "ws://127.0.0.1:1/ws" });
  const routed = Object.entries(operations).filter(([, operation]) => "http" in operation);
  expect(routed.length).toBeGreaterThan(20);
  expect(routed.filter(([name]) => typeof client[name] !== "function")).toEqual([]);
});

test("with no connect(), it runs, waits and reads a patch as text and as exact bytes", async () => {
  const { daemon } = await start({ providers: [latin] });
  const client = new DaemonClient({ url: daemon.url, authHeader: daemon.agentMcpAuthHeader });
  const { runId } = await client.run({ prompt: "Go", execution: { agentId: "latin" } });

  expect(await client.waitForRun(runId)).toMatchObject({ status: "plan-ready", files: [{ path: "a.txt" }] });
  expect(await client.getPlan(runId)).toContain("Wrote café.");
  expect(await client.getDiff(runId, { turn: 1 })).toContain("+++ b/a.txt");
  expect(Buffer.from(await client.bytes("getDiff", { runId })).includes(LATIN_1)).toBe(true);
  await expect(client.bytes("getDiff", { runId: "none" })).rejects.toMatchObject({ code: "RUN_NOT_FOUND" });
});

test("waitForRun covers an automatic apply, and `on` has heard it all by then", async () => {
  const { client } = await start({ providers: [latin] });
  const types = [];
  client.on(({ type }) => types.push(type));
  const { runId } = await client.run({
    prompt: "Go",
    execution: { agentId: "latin", mode: "edit", autoApply: true },
  });
  expect((await client.waitForRun(runId)).status).toBe("applied");
  expect(types).toEqual(expect.arrayContaining(["plan-ready", "agent-done", "apply-done"]));
});

test("waitForRun times out by name, and sees a cancel", async () => {
  const { client } = await start();
  const { runId } = await client.run({ prompt: "Hang", execution: { agentId: "claude" } });
  await expect(client.waitForRun(runId, 20)).rejects.toThrow(`run ${runId} to end its turn`);
  const waiting = client.waitForRun(runId);
  await client.cancel(runId);
  expect((await waiting).status).toBe("canceled");
});

test("a refusal carries the daemon's code and details", async () => {
  const { client, cwd, daemon } = await start();
  fs.writeFileSync(`${cwd}/draft.txt`, "mine\n");
  const { sessionId, element } = await client.capture(mark);
  await expect(
    client.submit({ sessionId, prompt: "Go", execution: { agentId: "claude" } }),
  ).rejects.toMatchObject({
    name: "ClickSmithError",
    code: "DIRTY_TREE",
    details: { files: ["draft.txt"] },
  });
  expect(await client.removeElement(sessionId, element.id)).toEqual({ removed: true });
  await expect(new DaemonClient({ url: daemon.url }).listRuns()).rejects.toMatchObject({
    code: "UNAUTHORIZED",
  });
});
