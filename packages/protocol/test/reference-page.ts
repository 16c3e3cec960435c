import * as z from "zod";
import * as exported from "../src/index.js";

const protocol = { ...exported };

const SHAPES = [
  "App",
  "Locator",
  "Owner",
  "NewElement",
  "Element",
  "Image",
  "Session",
  "Execution",
  "Bundle",
  "Run",
  "RunStatus",
  "TurnResult",
  "ChangedFile",
  "CheckResult",
  "SandboxInfo",
  "ProviderInfo",
  "Pairing",
  "Preview",
  "AgentConfig",
  "McpServerConfig",
  "AgentSnapshot",
  "PersistedAgent",
  "PersistenceHandle",
  "PermissionRequest",
  "PermissionResponse",
  "Question",
  "Choice",
  "Usage",
  "AgentStreamRecord",
  "AgentStreamEvent",
  "TimelineItem",
];
const FRAMES = ["ClientFrame", "SessionEvent", "RunEvent", "SessionOutboundMessage"];
const GROUPS = {
  "The daemon": protocol.daemonOperations,
  Access: protocol.accessOperations,
  Sessions: protocol.sessionOperations,
  Runs: protocol.runOperations,
  Preview: protocol.previewOperations,
  Agents: protocol.agentOperations,
};

/** The reference page, made from the table of operations and the schemas. */
export function referencePage() {
  const codes = new Map<number, string[]>();
  for (const [name, status] of Object.entries(protocol.ERROR_STATUS))
    codes.set(status, [...(codes.get(status) ?? []), code(name)]);
  return `${[
    "# Protocol reference",
    "Made from the table of operations in `@clicksmith/protocol`. [The protocol](protocol.md) explains access, the socket and replay. `?` marks an optional field.",
    ...Object.entries(GROUPS).flatMap(([title, table]) => [
      `## ${title}`,
      ...Object.entries(table).flatMap(operation),
    ]),
    "## Frames and events",
    ...FRAMES.flatMap(shape),
    "## Shapes",
    ...SHAPES.flatMap(shape),
    "## Error codes",
    table(
      ["Status", "Codes"],
      [...codes].map(([status, names]) => [status, names.join(", ")]),
    ),
  ].join("\n\n")}\n`;
}

function operation([name, { summary, http, message, input, output, errors, access }]) {
  const rows = [
    [http ? "HTTP" : "Socket", code(http ?? message)],
    ["Input", typeOf(input) === "{}" ? "" : typeOf(input).slice(1, -1)],
    ["Answer", typeof output === "string" ? code(output) : typeOf(output)],
    ["Errors", errors.map(code).join(", ")],
    ["Callers", access.includes("anyone") ? "anyone" : ["owner", ...access].join(", ")],
  ];
  return [
    `### ${name}`,
    summary,
    rows.flatMap(([label, text]) => (text ? [`- ${label}: ${text}`] : [])).join("\n"),
  ];
}

function shape(name) {
  const { def } = protocol[name];
  const heading = `### ${name}`;
  if (def.type === "union")
    return [heading, def.options.map((option) => `- ${typeOf(option)}${note(option)}`).join("\n")];
  if (def.type !== "object") return [heading, typeOf(protocol[name], true)];
  const rows = Object.entries(def.shape).map(([key, field]) => [
    code(keyOf(key, field)),
    typeOf(field),
    field.description ?? "",
  ]);
  return [heading, table(["Field", "Type", ""], rows)];
}

function typeOf(schema, isExpanded = false) {
  const { def } = schema;
  const name = isExpanded ? undefined : SHAPES.find((each) => protocol[each].def === def);
  if (name) return `[${name}](#${name.toLowerCase()})`;
  switch (def.type) {
    case "optional":
    case "prefault":
      return typeOf(def.innerType);
    case "default":
      return `${typeOf(def.innerType)} = ${code(def.defaultValue)}`;
    case "nullable":
      return `${typeOf(def.innerType)} or null`;
    case "array":
      return `list of ${typeOf(def.element)}`;
    case "record":
      return `map of ${typeOf(def.valueType)}`;
    case "union":
      return def.options.map((option) => typeOf(option)).join(" or ");
    case "intersection":
      return `${typeOf(def.left)}, with ${typeOf(def.right)}`;
    case "enum":
    case "literal":
      return Object.values(def.entries ?? def.values)
        .map(code)
        .join(" / ");
    case "object":
      return `{${Object.entries(def.shape)
        .map(([key, field]) => `${code(keyOf(key, field))} ${typeOf(field)}${note(field)}`)
        .join("; ")}}`;
    default:
      return def.type;
  }
}

const keyOf = (key, field) =>
  field instanceof z.ZodUnknown || !z.safeParse(field, undefined).success ? key : `${key}?`;
const note = ({ description }) => (description ? ` (*${description}*)` : "");
const code = (text) => `\`${text}\``;
const table = (head, rows) =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
