import type { DaemonClient } from "@clicksmith/client";
import type { Input } from "@clicksmith/protocol";
import type { Result, Terminal } from "../terminal/terminal.js";
import { red, yellow } from "../terminal/text.js";
import { attachHint } from "../views/agent.js";
import { TimelinePrinter } from "../views/timeline.js";
import { now, watch } from "./watch.js";

/** Sends a message and streams its turn until the agent is idle. The agent's words are the command's output. */
export async function sendAndFollow(
  client: DaemonClient,
  terminal: Terminal,
  message: Input<"sendMessage">,
  { detach }: { detach?: boolean },
): Promise<Result> {
  const { agentId } = message;
  const since = now();
  const { turnId } = await client.call("sendMessage", message);
  if (detach) {
    const data = { ...(await client.getAgent(agentId)), turn: { id: turnId } };
    return { data, text: agentId, note: attachHint(agentId) };
  }

  const timeline = new TimelinePrinter(terminal, {
    words: terminal.json ? "stderr" : "stdout",
    steps: "stderr",
  });
  let reply = "";
  let end: { status: "completed" | "canceled" | "failed"; error?: string } = { status: "canceled" };
  const agent = await watch(client, terminal, {
    agents: agentId,
    from: { since },
    onEvent(record) {
      if (record.type !== "agent_stream" || record.agentId !== agentId || record.event.turnId !== turnId)
        return;
      const { event } = record;
      timeline.add(event);
      if (event.type === "turn_completed") end = { status: "completed" };
      if (event.type === "turn_failed") end = { status: "failed", error: event.error };
      if (terminal.json && event.type === "timeline" && event.item.type === "assistant_message")
        reply += event.item.text;
    },
    until: () => client.waitForAgentIdle(agentId, Number.POSITIVE_INFINITY),
    cancel: () => client.cancelAgent(agentId),
  });
  const failed = end.status !== "completed";
  return {
    data: { ...agent, turn: { id: turnId, ...end, reply } },
    note: failed && (end.error ? [red("✗ "), end.error] : [yellow("- "), "Canceled."]),
    failed,
  };
}
