import type { AgentSnapshot, PermissionRequest, Question, Waiting } from "@clicksmith/protocol";
import { indent, oneLine, table } from "../terminal/layout.js";
import { bold, cyan, dim, green, lines, red, type Text, yellow } from "../terminal/text.js";
import { suggest } from "./suggest.js";

const STATUS_STYLE = { idle: green, running: cyan, error: red, closed: dim };
const MAIN_FIELD: Partial<Record<PermissionRequest["kind"], string>> = { shell: "command", plan: "plan" };

export function statusOf({ status, pendingPermissions }: AgentSnapshot): Text {
  return pendingPermissions.length > 0 ? yellow("asking") : STATUS_STYLE[status](status);
}

export function attachHint(agentId: string): Text {
  return suggest([`agent attach ${agentId}`, "watch it and talk to it"]);
}

/** Goes above a request that is not the watched agent's own, since its provider may be the same. */
export function describeChild({ id, title, cwd }: AgentSnapshot): Text {
  return dim(`From agent ${id}${title ? ` (${oneLine(title, 48)})` : ""}, which it started in ${cwd}:`);
}

/** A request in full, since the user must see all that they allow. */
export function describeRequest({ provider, name, kind, title, input }: PermissionRequest): Text {
  if (kind === "question") return [yellow("? "), bold(`${provider} has a question`)];
  const fields = Object.entries(input ?? {}).filter(([, value]) => value !== null && value !== undefined);
  const [mainField, main] = fields.find(([field]) => field === MAIN_FIELD[kind]) ?? [];
  const essence = typeof main === "string" ? main : undefined;
  const others = fields.filter(([field]) => essence === undefined || field !== mainField).map(describeField);
  return lines(
    [yellow("? "), bold(`${provider} asks to use ${name}`), title !== essence && title && [": ", title]],
    essence !== undefined && indent(essence, "    "),
    ...others.map((text) => (essence === undefined ? indent(text, "    ") : dim(indent(text, "    ")))),
  );
}

/** A request with the commands that answer it, for when nobody can be prompted. */
export function howToAnswer({ agentId, request }: Waiting): Text {
  const { id, questions = [] } = request;
  const answers = questions.map(() => ' --answer "…"').join("");
  // The id is the provider's own, and this line is pasted into a shell.
  const ids = `${agentId} ${/^\w[\w.:-]*$/.test(id) ? id : `'${id.replaceAll("'", "'\\''")}'`}`;
  return lines(
    describeRequest(request),
    ...questions.map(describeQuestion),
    ["  ", cyan(`clicksmith agent allow ${ids}${answers}`)],
    ["  ", cyan(`clicksmith agent deny ${ids}`)],
  );
}

function describeQuestion({ question, options, multiSelect }: Question): Text {
  return lines(
    ["    ", question, multiSelect && dim(" (any of these)")],
    options.length > 0 &&
      table(options.map(({ label, description }) => [`      ${label}`, dim(description)])),
  );
}

function describeField([name, value]: [string, unknown]): string {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return text.includes("\n") ? `${name}:\n${indent(text)}` : `${name}: ${text}`;
}
