import { parse } from "@clicksmith/protocol";
import * as z from "zod";

const Json = z.record(z.string(), z.unknown());
const Count = z.int().nonnegative();

const Action = z.union([
  z.strictObject({ say: z.string() }),
  z.strictObject({ think: z.string() }),
  z.strictObject({ todo: z.array(z.string()) }),
  z.strictObject({ tool: z.string(), input: Json.optional(), output: z.string().optional() }),
  z.strictObject({ write: z.string(), content: z.string() }),
  z.strictObject({ shell: z.string() }),
  z.strictObject({ ask: z.string(), options: z.array(z.string()), multiSelect: z.boolean().optional() }),
  z.strictObject({ mcp: z.string(), input: Json.optional(), server: z.string().optional() }),
  z.strictObject({ mode: z.string() }),
  z.strictObject({ flood: Count, text: z.string().optional(), tools: z.boolean().optional() }),
  z.strictObject({ sleep: Count }),
  z.strictObject({ hang: z.union([z.literal(true), z.literal("stubborn")]) }),
  z.strictObject({ fail: z.string() }),
  z.strictObject({ crash: Count }),
  z.strictObject({ print: z.string() }),
]);
export type Action = z.infer<typeof Action>;

/** The first branch whose `when` is in the prompt, or matches it, takes the rest of the turn. */
export interface Branch {
  when: string | RegExp;
  steps: Action[];
}

/** What a scripted agent does in each turn, from the top. */
export type Script = (Action | Branch)[];

/** A script as JSON holds it. */
export type StoredScript = (Action | { when: string | { source: string; flags: string }; steps: Action[] })[];

const Branch = z.strictObject({ when: z.union([z.string(), z.instanceof(RegExp)]), steps: z.array(Action) });

/** Throws `BAD_REQUEST` with the place of a step that is not one. */
export function storeScripts(scripts: Record<string, Script>): Record<string, StoredScript> {
  const Step = z.union([Action, Branch], "Expected a step such as {say: text}, or {when, steps}");
  parse(z.object({ scripts: z.record(z.string(), z.array(Step)) }), { scripts });
  return JSON.parse(
    JSON.stringify(scripts, (_, value) =>
      value instanceof RegExp ? { source: value.source, flags: value.flags } : value,
    ),
  );
}

/** The actions for a prompt, and the groups that its branch's pattern caught. */
export function actionsFor(script: StoredScript, prompt: string): { actions: Action[]; groups: string[] } {
  const actions: Action[] = [];
  for (const step of script) {
    if (!("when" in step)) {
      actions.push(step);
      continue;
    }
    const { when, steps } = step;
    const match =
      typeof when === "string"
        ? prompt.includes(when) && [when]
        : new RegExp(when.source, when.flags).exec(prompt);
    if (match) return { actions: [...actions, ...steps], groups: match.slice(1) };
  }
  return { actions, groups: [] };
}

/** Fills the placeholders in each string of an action, but for a file's content: code has braces of its own. */
export function fill(action: Action, valueOf: (name: string) => string | undefined): Action {
  const filled = JSON.parse(JSON.stringify(action), (_, value) =>
    typeof value === "string"
      ? value.replace(/\{([\w.]+)\}/g, (whole, name: string) => valueOf(name) ?? whole)
      : value,
  );
  return "write" in action ? { ...filled, content: action.content } : filled;
}
