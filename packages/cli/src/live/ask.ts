import type { PermissionRequest, PermissionResponse, Question } from "@clicksmith/protocol";
import { askWords, choose, chooseSome } from "../terminal/prompts.js";

/** A label cannot be empty, so this stands for the user's own words. */
const OTHER = "";

/** Prompts for the answer to a request. Throws if the prompt is dismissed. */
export async function ask(
  { questions = [] }: PermissionRequest,
  signal: AbortSignal,
): Promise<PermissionResponse> {
  if (questions.length > 0) {
    const answers: Record<string, string | string[]> = {};
    for (const question of questions) answers[question.id] = await askQuestion(question, signal);
    return { behavior: "allow", answers };
  }

  await dropTypeAhead();
  const choice = await choose(
    "Allow it?",
    [
      { value: "once", label: "Yes, once" },
      { value: "agent", label: "Yes, for the rest of this conversation" },
      { value: "project", label: "Yes, always in this project" },
      { value: "deny", label: "No" },
      { value: "explain", label: "No, and say what to do instead" },
    ],
    signal,
  );
  if (choice === "deny") return { behavior: "deny" };
  if (choice === "explain")
    return { behavior: "deny", message: await askWords("What should it do?", signal) };
  return { behavior: "allow", scope: choice };
}

async function askQuestion(
  { question, options, multiSelect }: Question,
  signal: AbortSignal,
): Promise<string | string[]> {
  await dropTypeAhead();
  if (options.length === 0) return askWords(question, signal);
  const choices = [
    ...options.map(({ label, description }) => ({ value: label, label, hint: description })),
    { value: OTHER, label: "Something else" },
  ];
  const chosen = multiSelect
    ? await chooseSome(question, choices, signal)
    : [await choose(question, choices, signal)];
  const answers = chosen.filter((label) => label !== OTHER);
  if (chosen.includes(OTHER)) answers.push(await askWords("Your answer", signal));
  return multiSelect ? answers : answers.join("");
}

const TYPE_AHEAD_MS = 100;

/** An Enter that was pressed while the agent worked must not answer a prompt that nobody has read. */
async function dropTypeAhead(): Promise<void> {
  const drop = (): void => {};
  process.stdin.on("data", drop).resume();
  await new Promise((resolve) => setTimeout(resolve, TYPE_AHEAD_MS));
  process.stdin.off("data", drop).pause();
}
