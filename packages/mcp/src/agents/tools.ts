import { Id, PermissionResponse, Prompt, PromptText } from "@clicksmith/protocol";
import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import * as z from "zod";
import { jsonResult, orFailure } from "../tool-result.js";
import { activityOf } from "./activity.js";
import { type AgentControl, MAX_WAIT_SECONDS, summaryOf } from "./control.js";

const agentId = Id.describe("From create_agent or list_agents");
const background = z
  .boolean()
  .optional()
  .describe("Answer at once, and collect the result with wait_for_agent");

interface Tool {
  description: string;
  inputSchema: z.ZodObject;
  isReadOnly?: boolean;
  answer(input: never, control: AgentControl): Promise<object>;
}

const TOOLS: Record<string, Tool> = {
  create_agent: tool({
    description:
      "Starts another agent. With an initialPrompt it waits for the answer, as wait_for_agent does.",
    inputSchema: z.object({
      cwd: z.string().min(1).describe("The folder that it works in; `.` is your own"),
      title: z.string(),
      agentType: z.string().optional().describe("A provider, such as claude or codex; your own by default"),
      initialPrompt: PromptText.optional(),
      initialMode: z
        .string()
        .optional()
        .describe(
          "No looser than your own. Left out, the provider's default, or a stricter one if you only read or the folder is not yours.",
        ),
      background,
    }),
    async answer({ cwd, title, agentType, initialPrompt, initialMode, background }, control) {
      const provider = agentType ?? (await control.defaultProvider());
      const agent = await control.call("createAgent", {
        config: { provider, cwd, title, modeId: initialMode },
        initialPrompt,
      });
      return background ? summaryOf(agent) : control.wait(agent.id);
    },
  }),
  send_agent_prompt: tool({
    description: "Sends an agent its next message, queued if it is busy, and waits as wait_for_agent does.",
    inputSchema: z.object({ agentId, prompt: Prompt, background }),
    async answer({ agentId, prompt, background }, control) {
      await control.call("sendMessage", { agentId, text: prompt });
      return background ? control.status(agentId) : control.wait(agentId);
    },
  }),
  wait_for_agent: tool({
    description: `Waits until an agent is done or asks for a permission, and gives its last message. After ${MAX_WAIT_SECONDS} s it says that the agent is still running: call it again.`,
    inputSchema: z.object({
      agentId,
      until: z
        .enum(["either", "idle"])
        .optional()
        .describe("`idle` keeps waiting while the user answers a permission"),
      timeoutSeconds: z.number().nonnegative().optional(),
    }),
    isReadOnly: true,
    answer: ({ agentId, until, timeoutSeconds = MAX_WAIT_SECONDS }, control) =>
      control.wait(agentId, until, Math.min(timeoutSeconds, MAX_WAIT_SECONDS)),
  }),
  get_agent_status: tool({
    description: "An agent's state now, with its last message if it is done.",
    inputSchema: z.object({ agentId }),
    isReadOnly: true,
    answer: ({ agentId }, control) => control.status(agentId),
  }),
  get_agent_activity: tool({
    description: "What an agent has said and done lately, oldest first.",
    inputSchema: z.object({ agentId, limit: z.int().positive().max(200).default(30) }),
    isReadOnly: true,
    answer: async ({ agentId, limit }, control) => ({
      agentId,
      activity: await activityOf(control, agentId, limit),
    }),
  }),
  list_agents: tool({
    description: "The open agents that you can manage, newest first.",
    inputSchema: z.object({}),
    isReadOnly: true,
    answer: async (_, control) => ({ agents: (await control.call("listAgents", {})).agents.map(summaryOf) }),
  }),
  cancel_agent: tool({
    description: "Stops an agent's turn and drops its queued messages. It stays open for more.",
    inputSchema: z.object({ agentId }),
    answer: async (input, control) => summaryOf(await control.call("cancelAgent", input)),
  }),
  kill_agent: tool({
    description: "Stops an agent and closes it, with the agents that it started.",
    inputSchema: z.object({ agentId }),
    async answer(input, control) {
      await control.call("deleteAgent", input);
      return control.status(input.agentId);
    },
  }),
  set_agent_mode: tool({
    description: "Changes what an agent may do without asking. The mode can be no looser than your own.",
    inputSchema: z.object({ agentId, modeId: z.string() }),
    answer: async (input, control) => summaryOf(await control.call("setAgentMode", input)),
  }),
  list_pending_permissions: tool({
    description: "The permissions and questions that your agents wait for.",
    inputSchema: z.object({}),
    isReadOnly: true,
    async answer(_, control) {
      const { agents } = await control.call("listAgents", {});
      return {
        permissions: agents.flatMap(({ id, pendingPermissions }) =>
          pendingPermissions.map((request) => ({ agentId: id, request })),
        ),
      };
    },
  }),
  respond_to_permission: tool({
    description: "Answers a pending permission. An agent can deny one; only the user can allow one.",
    inputSchema: z.object({ agentId, requestId: z.string(), response: PermissionResponse }),
    async answer(input, control) {
      await control.call("respondToPermission", input);
      return control.status(input.agentId);
    },
  }),
};

export function addAgentTools(server: McpServer, control: AgentControl): void {
  for (const [name, each] of Object.entries(TOOLS)) {
    const { description, inputSchema, isReadOnly = false } = each;
    server.registerTool(
      name,
      { description, inputSchema, annotations: { readOnlyHint: isReadOnly } },
      (input) => orFailure(async () => jsonResult(await each.answer(input as never, control))),
    );
  }
}

/** Ties the type of `answer`'s input to the schema. */
function tool<Schema extends z.ZodObject>(
  definition: Omit<Tool, "answer"> & {
    inputSchema: Schema;
    answer(input: z.output<Schema>, control: AgentControl): Promise<object>;
  },
): Tool {
  return definition;
}
