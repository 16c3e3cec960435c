import { fillForm } from "../shared/forms.js";
import { isAllowedEdit } from "../shared/own-edits.js";
import { askQuestions } from "../shared/questions.js";
import type { AnswerOptions, PermissionAsk, TurnTracker } from "../shared/turn-tracker.js";
import { validate } from "../shared/validate.js";
import { type AsyncQuestion, type RpcMessage, ServerRequest } from "./messages.js";
import { commandOf } from "./timeline.js";

/** Every answer is for this once: Codex would write a lasting one to the user's rules. */
export async function answerRequest(message: RpcMessage, options: AnswerOptions): Promise<object> {
  const request = validate(ServerRequest, message);
  if (!request) throw new Error("ClickSmith does not serve this request.");
  const { method, params } = request;
  const { turns, signal } = options;
  const allows = (ask: PermissionAsk): Promise<boolean> => turns.allows(ask, signal);
  switch (method) {
    case "item/commandExecution/requestApproval": {
      const { cwd, reason } = params;
      const command = params.command ? commandOf(params.command) : turns.call(params.itemId)?.title;
      return decision(
        await allows({ name: "Bash", kind: "shell", title: command, input: { command, cwd, reason } }),
      );
    }
    case "item/fileChange/requestApproval": {
      // The request names no file. The item that started before it does.
      const call = turns.call(params.itemId);
      const input = (call?.input ?? { paths: [] }) as { paths: string[] };
      if (!params.grantRoot && isAllowedEdit(options, input.paths)) return decision(true);
      return decision(await allows({ name: "Edit", kind: "edit", title: call?.title, input }));
    }
    case "item/permissions/requestApproval": {
      const { permissions, reason } = params;
      const allowed = await allows({
        name: "Permissions",
        kind: "other",
        title: reason ?? undefined,
        input: permissions,
      });
      return { permissions: allowed ? permissions : {}, scope: "turn" };
    }
    case "item/tool/requestUserInput": {
      const questions = params.questions.map(({ id, header, question, options: choices }) => ({
        id,
        header,
        question,
        options: choices ?? [],
      }));
      const chosen = (await askQuestions(turns, questions, signal)) ?? [];
      return { answers: Object.fromEntries([...chosen].map(([id, answers]) => [id, { answers }])) };
    }
    case "mcpServer/elicitation/request": {
      if (params._meta?.codex_approval_kind !== "mcp_tool_call") return fillForm(turns, params, signal);
      const name = `mcp__${params.serverName}__${params._meta.tool_name}`;
      const allowed = await allows({
        name,
        kind: "mcp",
        title: params.message,
        input: params._meta.tool_params ?? undefined,
      });
      return { action: allowed ? "accept" : "decline" };
    }
  }
}

/** The user's answers as a message, unless the turn ends first. The questions stay on the timeline as text. */
export async function answerAsyncQuestions(
  turns: TurnTracker,
  asked: AsyncQuestion[],
): Promise<string | undefined> {
  const questions = asked.map(({ title, options }, index) => ({
    id: `${index + 1}`,
    question: title,
    options: (options ?? []).map((label) => ({ label })),
  }));
  const chosen = await askQuestions(turns, questions);
  return (
    chosen &&
    questions
      .map(({ id, question }) => `${question}\n${chosen.get(id)?.join(", ") ?? "(no answer)"}`)
      .join("\n\n")
  );
}

function decision(allowed: boolean): object {
  return { decision: allowed ? "accept" : "decline" };
}
