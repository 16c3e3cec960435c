import path from "node:path";
import type { DaemonClient } from "@clicksmith/client";
import {
  createDaemonTestContext,
  type DaemonTestContext,
  type DaemonTestOptions,
  replyOf,
} from "@clicksmith/daemon/testing";
import type { PermissionRequest, PermissionResponse, TimelineItem } from "@clicksmith/protocol";
import { FakeModel } from "./fake-model.js";
import { cliEnvironment, type Environment } from "./real-clis.js";

export interface CliContext extends DaemonTestContext {
  model: FakeModel;
  env: Environment;
}

/** A daemon whose providers are the real CLIs, with a home of their own and a fake model. */
export async function createCliContext(options: DaemonTestOptions = {}): Promise<CliContext> {
  const tmpDir = path.resolve(process.env.TEST_SCRATCH as string);
  const model = await FakeModel.start();
  const env = cliEnvironment(tmpDir, model.url);
  const context = await createDaemonTestContext({ tmpDir, ...options, env });
  const cleanup = async (): Promise<void> => {
    await context.cleanup();
    await model.close();
  };
  return { ...context, model, env, cleanup };
}

/** Gives every permission request the same answer until the agent is idle, and returns the requests. */
export async function answerAll(
  client: DaemonClient,
  agentId: string,
  response: PermissionResponse,
): Promise<PermissionRequest[]> {
  const asked: PermissionRequest[] = [];
  for (;;) {
    const { permission } = await client.call("waitForAgent", { agentId, until: "either" });
    if (!permission) return asked;
    asked.push(permission);
    await client.respondToPermission(agentId, permission.id, response);
  }
}

/** The items of an agent's last turn, and the event that ended it. */
export async function lastTurn(
  client: DaemonClient,
  agentId: string,
): Promise<{ items: TimelineItem[]; reply: string; end: unknown }> {
  const timeline = await client.getTimeline(agentId);
  const end = timeline.at(-1)?.event;
  const items = timeline.flatMap(({ event }) =>
    event.turnId === end?.turnId && event.type === "timeline" ? [event.item] : [],
  );
  return { items, reply: replyOf(timeline), end };
}
