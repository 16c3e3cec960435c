import type { PermissionResponse, Question } from "@clicksmith/protocol";
import { type Command, UsageError } from "../../command.js";
import { connect } from "../../daemon/connect.js";
import { repeatable } from "../../input/options.js";
import { pickRequest, REQUEST_ARGUMENTS } from "../../input/pick-request.js";
import { count, oneLine } from "../../terminal/layout.js";

export default {
  arguments: REQUEST_ARGUMENTS,
  options: {
    "--scope <scope>": { help: "How long it holds; once by default", choices: ["once", "agent", "project"] },
    "--answer <text>": repeatable("The answer to each question in turn, with commas between several choices"),
  },
  examples: ["agent allow 7c1e", "agent allow 7c1e --scope project", 'agent allow 7c1e --answer "Blue"'],
  async run([agentPrefix, requestId], { scope, answer = [] }, terminal) {
    const client = await connect(terminal);
    const { agentId, request } = await pickRequest(client, agentPrefix, requestId);
    const response: PermissionResponse = {
      behavior: "allow",
      scope,
      answers: toAnswers(request.questions ?? [], answer),
    };
    await client.respondToPermission(agentId, request.id, response);
    return {
      data: { agentId, requestId: request.id, response },
      text: answer.length > 0 ? "Answered." : `Allowed: ${oneLine(request.title ?? request.name)}`,
    };
  },
} satisfies Command<[string, string?], { scope?: "once" | "agent" | "project"; answer?: string[] }>;

function toAnswers(questions: Question[], given: string[]): Record<string, string | string[]> | undefined {
  if (given.length !== questions.length) {
    throw new UsageError(
      `The request has ${count(questions.length, "question")}, and got ${count(given.length, "answer")}. Give one --answer for each.`,
    );
  }
  if (questions.length === 0) return undefined;
  return Object.fromEntries(
    questions.map((question, index) => [question.id, toAnswer(question, given[index] as string)]),
  );
}

function toAnswer({ options, multiSelect }: Question, text: string): string | string[] {
  if (!multiSelect) return text;
  const parts = text.split(",").map((part) => part.trim());
  // A comma may also belong to one label, or to the user's own words.
  return parts.every((part) => options.some(({ label }) => label === part)) ? parts : [text];
}
