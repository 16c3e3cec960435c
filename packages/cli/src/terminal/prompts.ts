import * as clack from "@clack/prompts";
import { paint } from "./text.js";

export interface PromptChoice<Value> {
  value: Value;
  label: string;
  hint?: string;
}

/** Thrown when the user presses Ctrl-C or Escape at a prompt, or its signal ends it. */
class PromptDismissed extends Error {
  constructor() {
    super("Stopped at the prompt.");
  }
}

const screen = { output: process.stderr, withGuide: false };

export function choose<Value extends string>(
  message: string,
  choices: PromptChoice<Value>[],
  signal?: AbortSignal,
): Promise<Value> {
  const options = choices.map(toOption);
  return answer(
    clack.select<string>({ ...screen, message: paint(message), options, signal }),
  ) as Promise<Value>;
}

export function chooseSome(
  message: string,
  choices: PromptChoice<string>[],
  signal?: AbortSignal,
): Promise<string[]> {
  return answer(
    clack.multiselect({ ...screen, message: paint(message), options: choices.map(toOption), signal }),
  );
}

export async function askWords(message: string, signal?: AbortSignal): Promise<string> {
  return (await answer(clack.text({ ...screen, message: paint(message), defaultValue: "", signal }))).trim();
}

export function confirm(message: string): Promise<boolean> {
  return answer(clack.confirm({ ...screen, message: paint(message), initialValue: false }));
}

function toOption({ value, label, hint }: PromptChoice<string>): PromptChoice<string> {
  return { value, label: paint(label), hint: hint && paint(hint) };
}

async function answer<Value>(prompt: Promise<Value>): Promise<Exclude<Value, symbol>> {
  const value = await prompt;
  if (clack.isCancel(value)) throw new PromptDismissed();
  return value as Exclude<Value, symbol>;
}
