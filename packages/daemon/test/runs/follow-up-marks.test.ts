import { createDaemonTestContext } from "@clicksmith/daemon/testing";
import { expect, onTestFinished, test } from "vitest";

const heading = (text) => ({
  locator: { kind: "source", file: "index.html", line: 1 },
  el: { tag: "h1", text },
});

test("a follow-up may bring its own marks, queued or not, and leaves the active session alone", async () => {
  const { client, cleanup } = await createDaemonTestContext({
    tmpDir: process.env.TEST_SCRATCH,
    files: { "index.html": "<h1>One</h1>\n" },
  });
  onTestFinished(cleanup);
  const { sessionId } = await client.capture({ app: { url: "", route: "" }, element: heading("One") });
  const { runId } = await client.run({
    prompt: "text #5 Two",
    elements: [heading("One")],
    afterId: 4,
    execution: { agentId: "direct" },
  });
  await client.followUp(runId, { prompt: "text #6 Three", elements: [heading("Two")], whenBusy: "queue" });
  await expect.poll(() => client.getRun(runId)).toMatchObject({ turn: 2, status: "plan-ready" });
  expect(await client.getDiff(runId)).toContain("+<h1>Three</h1>");
  expect((await client.getSession(sessionId)).status).toBe("active");
  await expect(client.followUp(runId, { prompt: "x", sessionId, elements: [heading("")] })).rejects.toThrow(
    "not both",
  );
});
