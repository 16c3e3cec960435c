import * as z from "zod";
import type { Provider } from "../../../config/providers.js";
import type { Problem } from "../shared/problems.js";
import type { DriverItem, TurnTracker } from "../shared/turn-tracker.js";

const ErrorBody = z.object({ error: z.object({ code: z.number(), message: z.string() }) });

/** ACP has no message for a retry or a failed MCP server, and Gemini sends none for a change of mode. Agents say it in words instead. */
export class Notices {
  readonly #turns: TurnTracker;
  readonly #onMode: (modeId: string) => void;
  readonly #retry: RegExp | undefined;
  readonly #mode: RegExp | undefined;
  readonly #mcp: RegExp | undefined;
  #partialLine = "";

  constructor({ acp = {} }: Provider, turns: TurnTracker, onMode: (modeId: string) => void) {
    this.#turns = turns;
    this.#onMode = onMode;
    this.#retry = acp.retryNotice ? new RegExp(acp.retryNotice) : undefined;
    this.#mode = acp.modeNotice ? new RegExp(acp.modeNotice) : undefined;
    this.#mcp = acp.mcpNotice ? new RegExp(acp.mcpNotice) : undefined;
  }

  /** Acts on an item that is really a notice, and says whether it was one. */
  take(item: DriverItem): boolean {
    if (item.type === "reasoning") return this.#takeRetry(item.text);
    const modeId = item.type === "assistant_message" ? this.#mode?.exec(item.text)?.[1] : undefined;
    if (modeId) this.#onMode(modeId);
    return modeId !== undefined;
  }

  readLog(chunk: string): void {
    const lines = (this.#partialLine + chunk).split("\n");
    this.#partialLine = (lines.pop() ?? "").slice(0, 8192);
    for (const line of lines) {
      this.#takeRetry(line);
      const failed = this.#mcp?.exec(line);
      if (failed) this.#turns.mcpFailed(failed.groups?.name, failed.groups?.cause);
    }
  }

  #takeRetry(text: string): boolean {
    const match = this.#retry?.exec(text);
    if (!match) return false;
    const { cause = match[0], seconds = 0 } = match.groups ?? {};
    this.#turns.retrying(problemIn(cause), Number(seconds) * 1000);
    return true;
  }
}

/** Gemini passes on the server's whole answer, which has the status too. */
function problemIn(cause: string): Problem {
  try {
    const { code, message } = ErrorBody.parse(JSON.parse(cause)).error;
    return { message, status: code };
  } catch {
    return { message: cause };
  }
}
