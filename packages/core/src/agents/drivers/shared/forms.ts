import type { Question } from "@clicksmith/protocol";
import * as z from "zod";
import { askQuestions } from "./questions.js";
import type { TurnTracker } from "./turn-tracker.js";

const Option = z.object({ const: z.string(), title: z.string(), description: z.string().nullish() });
type Option = z.infer<typeof Option>;

const Options = z.object({
  enum: z.array(z.string()).nullish(),
  oneOf: z.array(Option).nullish(),
  anyOf: z.array(Option).nullish(),
});

const Field = Options.extend({
  type: z.string(),
  title: z.string().nullish(),
  description: z.string().nullish(),
  items: Options.optional(),
});
type Field = z.infer<typeof Field>;

/** An elicitation: the flat JSON Schema by which MCP servers and ACP agents ask the user something. */
export const Form = z.object({
  message: z.string(),
  requestedSchema: z.object({ properties: z.record(z.string(), Field).optional() }).optional(),
});
export type Form = z.infer<typeof Form>;

type Value = string | number | boolean | string[];
export type FormReply = { action: "accept"; content: Record<string, Value> } | { action: "decline" };

export async function fillForm(turns: TurnTracker, form: Form, signal?: AbortSignal): Promise<FormReply> {
  // The other kind sends the user to a web page, which we do not offer.
  if (!form.requestedSchema) return { action: "decline" };
  const fields = Object.entries(form.requestedSchema.properties ?? {});
  const questions = fields.map(([id, field]) => questionOf(id, field, form.message));
  const answers = await askQuestions(turns, questions, signal, form.message);
  if (!answers) return { action: "decline" };
  const values = fields.flatMap(([id, field]) => {
    const labels = answers.get(id);
    return labels ? [[id, fieldValue(field, labels)] as const] : [];
  });
  return { action: "accept", content: Object.fromEntries(values) };
}

function questionOf(id: string, field: Field, message: string): Question {
  return {
    id,
    question: field.description ?? field.title ?? message,
    header: field.description ? (field.title ?? undefined) : undefined,
    options: optionsOf(field).map(({ title, description }) => ({
      label: title,
      description: description ?? undefined,
    })),
    multiSelect: field.type === "array",
  };
}

function optionsOf(field: Field): Option[] {
  const {
    enum: values,
    oneOf,
    anyOf,
  } = field.type === "boolean" ? { enum: ["Yes", "No"] } : (field.items ?? field);
  return oneOf ?? anyOf ?? values?.map((value) => ({ const: value, title: value })) ?? [];
}

function fieldValue(field: Field, labels: string[]): Value {
  const values = labels.map((label) => optionsOf(field).find(({ title }) => title === label)?.const ?? label);
  if (field.type === "array") return values;
  if (field.type === "boolean") return values[0] === "Yes";
  return field.type === "string" ? values.join(", ") : Number(values[0]);
}
