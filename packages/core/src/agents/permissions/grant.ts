import type { PermissionRequest } from "@clicksmith/protocol";
import { destinationOf } from "../../util/destination.js";

export type Asked = Omit<PermissionRequest, "id">;

/** Descriptions and time limits, which do not change what a command does. */
const IGNORED_FIELDS = ["description", "reason", "justification", "timeout"];
const PATH_FIELDS = ["paths", "file_path", "filePath", "filepath", "notebook_path", "path"];

/**
 * What a lasting "allow" of this request covers, as text that is equal for every request that it covers.
 * Undefined when the request must be asked each time.
 */
export function grantOf(request: Asked, cwd: string, sandboxRoot: string | undefined): string | undefined {
  const subject = subjectOf(request, cwd);
  if (subject === undefined) return undefined;
  const grant = `${request.provider} ${request.name} ${JSON.stringify(subject)}`;
  // Each run has a sandbox of its own, and a grant is meant for the next one too.
  return sandboxRoot
    ? grant.replaceAll(JSON.stringify(sandboxRoot).slice(1, -1), "\u2039sandbox\u203a")
    : grant;
}

function subjectOf({ kind, title, input = {} }: Asked, cwd: string): unknown {
  if (kind === "plan" || kind === "question") return undefined;
  if (kind === "mcp") return "any input";
  const fields = Object.entries(input).toSorted(([a], [b]) => a.localeCompare(b));
  const only = (keep: (name: string) => boolean): object =>
    Object.fromEntries(fields.filter(([name]) => keep(name)));
  if (kind === "shell") return input.command ? only((name) => !IGNORED_FIELDS.includes(name)) : undefined;
  if (
    kind === "fetch" &&
    typeof input.url === "string" &&
    /^https?:/.test(input.url) &&
    URL.canParse(input.url)
  ) {
    return new URL(input.url).origin;
  }
  const paths = PATH_FIELDS.flatMap((name) => input[name] ?? []);
  if ((kind === "edit" || kind === "read") && paths.length > 0) {
    // A name that has become a link since is no longer the file that the user allowed.
    const files = paths.map((file) => (typeof file === "string" ? destinationOf(file, cwd) : undefined));
    return files.includes(undefined) ? undefined : [...new Set(files)];
  }
  return fields.length > 0 ? [title, only(() => true)] : undefined;
}
