// An ACP agent that costs next to nothing itself, so that only its reader is measured.
// Its prompt is `tick N` (N chunks, 10 ms apart, each holding the time), `text N` or `tool N`.
import { once } from "node:events";
import readline from "node:readline";
import { setTimeout } from "node:timers/promises";

const BATCH = 500;
const sessionId = "bench";

for await (const request of readline.createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(request);
  if (method === "session/prompt") await emit(...(params.prompt[0].text.split(" ") as [string, string]));
  // One answer that fits `initialize`, `session/new` and `session/prompt` alike.
  if (id !== undefined)
    process.stdout.write(line({ id, result: { protocolVersion: 1, sessionId, stopReason: "end_turn" } }));
}

async function emit(kind: string, count: string): Promise<void> {
  let batch = "";
  for (let index = 1; index <= Number(count); index++) {
    if (kind === "tick") await setTimeout(10);
    batch += line({ method: "session/update", params: { sessionId, update: updateOf(kind, index) } });
    if (kind !== "tick" && index % BATCH !== 0 && index !== Number(count)) continue;
    if (!process.stdout.write(batch)) await once(process.stdout, "drain");
    batch = "";
  }
}

function updateOf(kind: string, index: number): object {
  if (kind === "tool") {
    const rawInput = { path: `src/file-${index}.ts` };
    return {
      sessionUpdate: "tool_call",
      toolCallId: `${index}`,
      title: "Read",
      kind: "read",
      status: "completed",
      rawInput,
    };
  }
  // This clock is the same in every process.
  const text = kind === "tick" ? `${process.hrtime.bigint()}` : `word ${index} `;
  return { sessionUpdate: "agent_message_chunk", content: { type: "text", text } };
}

function line(message: object): string {
  return `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`;
}
