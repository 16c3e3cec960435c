import * as z from "zod";
import { Id, Timestamp } from "../shapes/common.js";
import { Element } from "../shapes/mark.js";
import { ChangedFile, CheckResult, ConsentRequest, RunStatus, SandboxInfo } from "../shapes/run.js";

const Logged = z.object({ seq: z.int().describe("Rises within its run or session"), ts: Timestamp });
const OfSession = Logged.extend({ sessionId: Id });
const OfRun = Logged.extend({ runId: Id });

export const SessionEvent = z.discriminatedUnion("type", [
  OfSession.extend({ type: z.literal("capture-ack"), element: Element }),
  OfSession.extend({ type: z.literal("element-updated"), element: Element }),
  OfSession.extend({ type: z.literal("element-removed"), elementId: z.int() }),
]);
export type SessionEvent = z.infer<typeof SessionEvent>;

export const RunEvent = z.discriminatedUnion("type", [
  OfRun.extend({
    type: z.literal("agent-started"),
    sessionId: Id,
    agentId: z.string(),
    conversationId: Id,
    sandbox: SandboxInfo,
    turn: z.int(),
  }),
  OfRun.extend({ type: z.literal("agent-log"), stream: z.enum(["stdout", "stderr"]), chunk: z.string() }),
  OfRun.extend({
    type: z.literal("plan-ready"),
    files: z.array(ChangedFile),
    plan: z.string().optional(),
    diff: z.string().optional(),
  }),
  OfRun.extend({
    type: z.literal("agent-done"),
    exitCode: z.int().optional(),
    canceled: z.boolean().optional(),
  }),
  OfRun.extend({ type: z.literal("agent-error"), message: z.string(), exitCode: z.int().optional() }),
  OfRun.extend({ type: z.literal("apply-started") }),
  OfRun.extend({ type: z.literal("apply-done"), commit: z.string().optional() }),
  OfRun.extend({
    type: z.literal("apply-error"),
    message: z.string(),
    conflicts: z.array(z.string()).optional(),
  }),
  OfRun.extend({ type: z.literal("run-status"), status: RunStatus }).describe(
    "A change that no other event tells of: `pending`, `discarded` or `reverted`",
  ),
  OfRun.extend({ type: z.literal("check"), check: CheckResult }),
  OfRun.extend({ type: z.literal("consent"), request: ConsentRequest.optional() }).describe(
    "The run waits for consent or, with no `request`, has got it",
  ),
  OfRun.extend({ type: z.literal("import-changed") }).describe(
    "The run's `imported` has changed, and none of its files",
  ),
]);
export type RunEvent = z.infer<typeof RunEvent>;
