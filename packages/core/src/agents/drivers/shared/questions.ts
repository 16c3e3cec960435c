import type { PermissionResponse, Question } from "@clicksmith/protocol";
import type { PermissionAsk, TurnTracker } from "./turn-tracker.js";

/** Puts an agent's questions to the user. The answers are by question id, and missing if the user declined. */
export async function askQuestions(
  turns: TurnTracker,
  questions: Question[],
  signal?: AbortSignal,
  title = questions[0]?.question,
): Promise<Map<string, string[]> | undefined> {
  const request: PermissionAsk = { name: "Question", kind: "question", title, questions };
  const response: PermissionResponse = await turns.ask(request, signal);
  if (response.behavior === "deny") return undefined;
  return new Map(Object.entries(response.answers ?? {}).map(([id, answer]) => [id, [answer].flat()]));
}
