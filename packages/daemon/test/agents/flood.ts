import { createHash } from "node:crypto";
import { once } from "node:events";
import { expect, onTestFinished, vi } from "vitest";
import WebSocket from "ws";
import { createRepository } from "../../src/testing/index.js";
import { spawnDaemon } from "./spawn-daemon.js";

// 100 bytes, so that pipes and pages cut through its wide characters.
const LINE = `${"größe 語 😀 ".padEnd(93, "x")}\n`;
const BLOCK = LINE.repeat(10_000);

/** Floods a daemon whose one reader has stalled. `peak` is the daemon's memory, in MB. */
export async function floodPastStalledReader(kind: string, megabytes: number) {
  expect(Buffer.byteLength(BLOCK)).toBe(1e6);
  const code = `stream.Readable.from(Array(${megabytes}).fill(${JSON.stringify(LINE)}.repeat(10000))).pipe(process.stdout)`;
  const flooder = { id: "flooder", command: process.execPath, args: ["-e", code] };
  const { root: cwd } = await createRepository({ tmpDir: process.env.TEST_SCRATCH });
  const { client, authHeader, peakMegabytes } = await spawnDaemon({ cwd, providers: [flooder] });
  const reader = new WebSocket(`${client.url}/ws`, { headers: { authorization: authHeader } });
  onTestFinished(() => reader.terminate());
  await once(reader, "message");
  reader.pause();

  if (kind === "run") {
    const { runId } = await client.run({ prompt: "Flood", execution: { agentId: "flooder" } });
    await vi.waitUntil(async () => (await client.getRun(runId)).status === "plan-ready", {
      timeout: 100_000,
    });
  } else {
    const { id } = await client.createAgent({ provider: "flooder", cwd, initialPrompt: "Flood" });
    await client.waitForAgentIdle(id, 100_000);
  }

  const [sent, received] = [createHash("sha1"), createHash("sha1")];
  for (let index = 0; index < megabytes; index++) sent.update(BLOCK);
  await new Promise((resolve) => {
    reader.on("message", (data: Buffer) => {
      const { type, chunk, message } = JSON.parse(data.toString());
      const item = kind === "conversation" && message?.payload.event?.item;
      if (type === "agent-log") received.update(chunk);
      if (item?.type === "assistant_message") received.update(item.text);
      if (type === "pong") resolve(undefined);
    });
    reader.resume();
    reader.send('{"type":"ping"}');
  });
  return { isWhole: received.digest("hex") === sent.digest("hex"), peak: await peakMegabytes() };
}
