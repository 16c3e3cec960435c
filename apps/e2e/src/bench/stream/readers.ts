import { spawn } from "node:child_process";
import { Readable, Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { client as acpClient, ndJsonStream, PROTOCOL_VERSION } from "@agentclientprotocol/sdk";
import type { DaemonClient } from "@clicksmith/client";

export const EMITTER = fileURLToPath(new URL("emitter.js", import.meta.url));

/** Has the emitter do one turn, and hands over the text of each chunk or the id of each tool call. */
export type Reader = (prompt: string, take: (value: string) => void) => Promise<void>;

/** The baseline: the official SDK on the agent's own pipes. */
export async function sdkReader(cwd: string): Promise<{ read: Reader; close: () => void }> {
  const emitter = spawn(process.execPath, [EMITTER], { stdio: ["pipe", "pipe", "inherit"] });
  let taker = (_: string): void => {};
  const { agent } = acpClient({ name: "bench" })
    .onNotification("session/update", ({ params: { update } }) => {
      if (update.sessionUpdate === "tool_call") taker(update.toolCallId);
      if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text")
        taker(update.content.text);
    })
    .connect(
      ndJsonStream(
        Writable.toWeb(emitter.stdin),
        Readable.toWeb(emitter.stdout) as ReadableStream<Uint8Array>,
      ),
    );
  await agent.request("initialize", { protocolVersion: PROTOCOL_VERSION, clientCapabilities: {} });
  const { sessionId } = await agent.request("session/new", { cwd, mcpServers: [] });
  return {
    async read(text, take) {
      taker = take;
      await agent.request("session/prompt", { sessionId, prompt: [{ type: "text", text }] });
    },
    close: () => emitter.stdin.end(),
  };
}

export function daemonReader(client: DaemonClient, agentId: string): Reader {
  return async (text, take) => {
    const stop = client.on((frame) => {
      if (frame.type !== "agent_stream" || frame.agentId !== agentId || frame.event.type !== "timeline")
        return;
      const { item } = frame.event;
      if (item.type === "tool_call") take(item.callId);
      if (item.type === "assistant_message") take(item.text);
    });
    await client.sendMessage(agentId, text);
    await client.waitForAgentIdle(agentId, 600_000);
    stop();
  };
}
