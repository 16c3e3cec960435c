import { serveMarks } from "@clicksmith/mcp/marks";
import { VERSION } from "./version.js";

/** Serves the marks over MCP on stdio. It needs no daemon. */
export function serveMcp({ cwd = process.cwd() }: { cwd?: string } = {}): Promise<void> {
  return serveMarks({ cwd, version: VERSION });
}
