import type { PermissionAsk } from "../shared/turn-tracker.js";
import type { ToolInput } from "./messages.js";

export const SHELL_TOOLS = ["Bash", "PowerShell", "Monitor"];
export const EDIT_TOOLS = ["Edit", "Write", "NotebookEdit"];

const KINDS: [PermissionAsk["kind"], string[]][] = [
  ["shell", SHELL_TOOLS],
  ["edit", EDIT_TOOLS],
  ["read", ["Read", "Glob", "Grep"]],
  ["fetch", ["WebFetch", "WebSearch"]],
  ["plan", ["ExitPlanMode"]],
];

export function kindOfTool(name: string): PermissionAsk["kind"] {
  if (name.startsWith("mcp__")) return "mcp";
  return KINDS.find(([, names]) => names.includes(name))?.[0] ?? "other";
}

export function pathOf(input: ToolInput): string | undefined {
  return firstText(input, ["file_path", "notebook_path", "path"]);
}

export function titleOf(input: ToolInput): string | undefined {
  return (
    firstText(input, ["command", "url", "host", "pattern", "query"]) ??
    pathOf(input) ??
    firstText(input, ["description"])
  );
}

function firstText(input: ToolInput, keys: string[]): string | undefined {
  return keys.map((key) => input[key]).find((value) => typeof value === "string");
}
