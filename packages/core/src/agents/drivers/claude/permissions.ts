import { fillForm } from "../shared/forms.js";
import { isAllowedEdit } from "../shared/own-edits.js";
import { askQuestions } from "../shared/questions.js";
import type { AnswerOptions } from "../shared/turn-tracker.js";
import { validate } from "../shared/validate.js";
import { AskedQuestions, ControlRequest, type ToolInput } from "./messages.js";
import { kindOfTool, pathOf, titleOf } from "./tools.js";

// It never holds `updatedPermissions`: Claude would write them to the user's settings.
type Decision = { behavior: "allow"; updatedInput: ToolInput } | { behavior: "deny"; message: string };

export async function answerRequest(value: unknown, options: AnswerOptions): Promise<object> {
  const request = validate(ControlRequest, value);
  switch (request?.subtype) {
    case "can_use_tool":
      return request.tool_name === "AskUserQuestion"
        ? answerQuestions(request.input, options)
        : decide(request.tool_name, request.input, options);
    case "elicitation":
      return fillForm(
        options.turns,
        { message: request.message, requestedSchema: request.requested_schema },
        options.signal,
      );
    default:
      throw new Error("ClickSmith does not serve this request.");
  }
}

async function decide(tool: string, input: ToolInput, options: AnswerOptions): Promise<Decision> {
  const kind = kindOfTool(tool);
  const file = pathOf(input);
  if (kind === "edit" && file && isAllowedEdit(options, [file])) {
    return { behavior: "allow", updatedInput: input };
  }
  const name = kind === "shell" && tool !== "Bash" ? `Bash (${tool})` : tool;
  const response = await options.turns.ask({ name, kind, title: titleOf(input), input }, options.signal);
  if (response.behavior === "deny")
    return { behavior: "deny", message: response.message ?? "The user denied this." };
  return { behavior: "allow", updatedInput: response.updatedInput ?? input };
}

async function answerQuestions(input: ToolInput, { turns, signal }: AnswerOptions): Promise<Decision> {
  const questions = validate(AskedQuestions, input).questions.map((each, index) => ({
    ...each,
    id: `${index + 1}`,
  }));
  const chosen = await askQuestions(turns, questions, signal);
  if (!chosen) return { behavior: "deny", message: "The user chose not to answer." };
  const answers = questions.map(({ id, question }) => [question, chosen.get(id)?.join(", ")]);
  return { behavior: "allow", updatedInput: { ...input, answers: Object.fromEntries(answers) } };
}
