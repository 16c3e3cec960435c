import type { DaemonClient, DaemonEvent, Subscription } from "@clicksmith/client";
import { messageOf } from "@clicksmith/protocol/lite";
import type { Terminal } from "../terminal/terminal.js";
import { dim, red } from "../terminal/text.js";
import { type AgentNames, RequestPrompter } from "./requests.js";

export interface Watch<Value> {
  /** An agent's id or, for several, the name by which each one's requests are shown. */
  agents: string | AgentNames;
  /** Where the replay begins. */
  from?: Pick<Subscription, "after" | "since">;
  /** Gets the events of every run and agent. */
  onEvent?(event: DaemonEvent): void;
  until(): Promise<Value>;
  /** What Ctrl-C does, at a prompt or not. Without it, the command leaves and the agent works on. */
  cancel?(): Promise<unknown>;
}

const CHANGES_REQUESTS = ["agent_permission_request", "agent_permission_resolved", "agent_deleted"];

/** Follows an agent's work until `until` resolves, and brings its requests to the user meanwhile. */
export async function watch<Value>(
  client: DaemonClient,
  terminal: Terminal,
  plan: Watch<Value>,
): Promise<Value> {
  const report = (error: unknown): void => terminal.note(red(messageOf(error)));
  let isCanceling = false;
  const interrupt = (): void => {
    if (!plan.cancel) leave(terminal);
    if (isCanceling) leave(terminal, "Left before the agent had stopped.");
    isCanceling = true;
    terminal.note(dim("Canceling. Press Ctrl-C again to leave at once."));
    plan.cancel().catch(report);
  };

  const agents = typeof plan.agents === "string" ? new Map([[plan.agents, undefined]]) : plan.agents;
  const requests = new RequestPrompter(client, agents, terminal, interrupt);
  const stop = client.on((event) => {
    plan.onEvent?.(event);
    const state = event.type === "connection" && event.state;
    if (state === "lost") terminal.note(dim("The daemon is gone. Waiting for it to come back."));
    if (state === "restored" || CHANGES_REQUESTS.includes(event.type)) requests.refresh().catch(report);
  });
  process.on("SIGINT", interrupt);
  try {
    // Not narrowed to this agent, since the agents that it starts may ask too.
    await client.subscribe({ all: true, ...plan.from });
    await requests.refresh();
    const value = await terminal.busy("Working", plan.until());
    await client.ping();
    return value;
  } finally {
    process.off("SIGINT", interrupt);
    stop();
    await requests.close();
  }
}

/** Not with status 0: a script that waits for the agent must not take this for its end. */
export function leave(terminal: Terminal, words = "Left. The agent works on."): never {
  terminal.note(dim(words));
  process.exit(1);
}

/** For `from.since`: taken before the call that starts a turn, so that the replay holds just that turn. */
export function now(): string {
  return new Date().toISOString();
}
