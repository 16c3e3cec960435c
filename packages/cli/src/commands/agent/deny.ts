import type { PermissionResponse } from "@clicksmith/protocol";
import type { Command } from "../../command.js";
import { connect } from "../../daemon/connect.js";
import { pickRequest, REQUEST_ARGUMENTS } from "../../input/pick-request.js";
import { oneLine } from "../../terminal/layout.js";

export default {
  arguments: REQUEST_ARGUMENTS,
  options: { "-m, --message <text>": "Tell the agent why", "--interrupt": "Also end its turn" },
  examples: ['agent deny 7c1e -m "Use pnpm"'],
  async run([agentPrefix, requestId], { message, interrupt }, terminal) {
    const client = await connect(terminal);
    const { agentId, request } = await pickRequest(client, agentPrefix, requestId);
    const response: PermissionResponse = { behavior: "deny", message, interrupt };
    await client.respondToPermission(agentId, request.id, response);
    return {
      data: { agentId, requestId: request.id, response },
      text: `Denied: ${oneLine(request.title ?? request.name)}`,
    };
  },
} satisfies Command<[string, string?], { message?: string; interrupt?: boolean }>;
