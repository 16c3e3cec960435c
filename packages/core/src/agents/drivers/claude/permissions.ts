import type { Question } from "@clicksmith/protocol";
import { fillForm } from "../shared/forms.js";
import { isOwnEdit } from "../shared/own-edits.js";
import { askQuestions } from "../shared/questions.js";
import type { Asker } from "../shared/turns.js";
import type { ControlRequest, Input } from "./messages.js";
import { kindOfTool, pathOf, titleOf } from "./tools.js";

// It never holds `updatedPermissions`: Claude would write them to the user's settings.
type Decision = { behavior: "allow"; updatedInput: Input } | { behavior: "deny"; message: string };

export async function answerRequest(request: ControlRequest, asker: Asker): Promise<object> {
  switch (request.subtype) {
    case "can_use_tool":
      return request.tool_name === "AskUserQuestion"
        ? answerQuestions(request.input, asker)
        : decide(request.tool_name, request.input, asker);
    case "elicitation":
      return fillForm(
        asker.turns,
        { message: request.message, requestedSchema: request.requested_schema },
        asker.signal,
      );
    default:
      throw new Error("ClickSmith does not serve this request.");
  }
}

async function decide(tool: string, input: Input, asker: Asker): Promise<Decision> {
  const kind = kindOfTool(tool);
  const file = pathOf(input);
  if (kind === "edit" && file && isOwnEdit(asker, [file])) {
    return { behavior: "allow", updatedInput: input };
  }
  const name = kind === "shell" && tool !== "Bash" ? `Bash (${tool})` : tool;
  const response = await asker.turns.ask({ name, kind, title: titleOf(input), input }, asker.signal);
  if (response.behavior === "deny")
    return { behavior: "deny", message: response.message ?? "The user denied this." };
  return { behavior: "allow", updatedInput: response.updatedInput ?? input };
}

async function answerQuestions(input: Input, { turns, signal }: Asker): Promise<Decision> {
  const questions = (input.questions as Omit<Question, "id">[]).map(
    ({ question, header, options, multiSelect }, index) => ({
      id: `${index + 1}`,
      question,
      header,
      options,
      multiSelect,
    }),
  );
  const chosen = await askQuestions(turns, questions, signal);
  if (!chosen) return { behavior: "deny", message: "The user chose not to answer." };
  const answers = questions.map(({ id, question }) => [question, chosen.get(id)?.join(", ")]);
  return { behavior: "allow", updatedInput: { ...input, answers: Object.fromEntries(answers) } };
}
