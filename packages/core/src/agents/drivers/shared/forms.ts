import type { Question } from "@clicksmith/protocol";
import { askQuestions } from "./questions.js";
import type { Turns } from "./turns.js";

interface Options {
  enum?: string[] | null;
  oneOf?: Option[] | null;
  anyOf?: Option[] | null;
}

interface Option {
  const: string;
  title: string;
  description?: string | null;
}

interface Field extends Options {
  type: string;
  title?: string | null;
  description?: string | null;
  items?: Options;
}

/** An elicitation: the flat JSON Schema by which MCP servers and ACP agents ask the user something. */
export interface Form {
  message: string;
  requestedSchema?: { properties?: Record<string, Field> };
}

type Value = string | number | boolean | string[];
export type FormReply = { action: "accept"; content: Record<string, Value> } | { action: "decline" };

export async function fillForm(turns: Turns, form: Form, signal?: AbortSignal): Promise<FormReply> {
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
