import { exec } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import {
  type AgentContext,
  type McpServer,
  RequestError,
  type SessionUpdate,
  type ToolCall,
} from "@agentclientprotocol/sdk";
import type { ToolResult } from "./mcp-call.js";
import type { Modes, Verdict } from "./modes.js";
import type { Action } from "./script.js";

export interface ScriptedSession {
  sessionId: string;
  cwd: string;
  mcpServers: McpServer[];
  modes: Modes;
  modeId: string;
}

/** Carries out the actions of one turn. */
export class ScriptedTurn {
  /** What the last tool or question gave. */
  result = "";
  readonly #client: AgentContext;
  readonly #session: ScriptedSession;
  readonly #signal: AbortSignal;

  constructor(client: AgentContext, session: ScriptedSession, signal: AbortSignal) {
    this.#client = client;
    this.#session = session;
    this.#signal = signal;
  }

  async perform(action: Action): Promise<unknown> {
    if ("say" in action) return this.#text("agent_message_chunk", action.say);
    if ("think" in action) return this.#text("agent_thought_chunk", action.think);
    if ("todo" in action) {
      const entries = action.todo.map(
        (content) => ({ content, priority: "medium", status: "pending" }) as const,
      );
      return this.#update({ sessionUpdate: "plan", entries });
    }
    if ("tool" in action)
      return this.#tool(
        { title: action.tool, name: action.tool, rawInput: action.input },
        "allow",
        async () => succeeded(action.output),
      );
    if ("write" in action) return this.#write(path.resolve(this.#session.cwd, action.write), action.content);
    if ("shell" in action) return this.#shell(action.shell);
    if ("ask" in action) return this.#ask(action);
    if ("mcp" in action) return this.#mcp(action);
    if ("mode" in action) {
      this.#session.modeId = action.mode;
      return this.#update({ sessionUpdate: "current_mode_update", currentModeId: action.mode });
    }
    if ("flood" in action) return this.#flood(action);
    if ("sleep" in action) return setTimeout(action.sleep, undefined, { signal: this.#signal });
    if ("hang" in action) return action.hang === true ? once(this.#signal, "abort") : hangStubbornly();
    if ("fail" in action) throw new RequestError(-32603, action.fail);
    // Its earlier messages must be out first.
    await new Promise((resolve) => process.stdout.write("print" in action ? action.print : "", resolve));
    return "crash" in action && process.exit(action.crash);
  }

  #write(file: string, content: string): Promise<void> {
    const call = {
      title: file,
      name: "Write",
      kind: "edit" as const,
      locations: [{ path: file }],
      rawInput: { content },
    };
    return this.#tool(call, this.#verdict("write"), async () => {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, content);
      return succeeded();
    });
  }

  #shell(command: string): Promise<void> {
    const run = (): Promise<ToolResult> =>
      new Promise((resolve) => {
        // The command is the script's own, as a model's would be, and is meant for a shell.
        exec(command, { cwd: this.#session.cwd, signal: this.#signal }, (error, stdout, stderr) =>
          resolve({ text: stdout + stderr, isError: error !== null }),
        ).stdin?.end();
      });
    return this.#tool(
      { title: command, kind: "execute", rawInput: { command } },
      this.#verdict("shell"),
      run,
    );
  }

  #mcp({ mcp: name, input, server }: Extract<Action, { mcp: string }>): Promise<void> {
    const servers = this.#session.mcpServers.filter((each) => (server ?? each.name) === each.name);
    return this.#tool({ title: name, name, rawInput: input }, "allow", async () => {
      const { callMcpTool } = await import("./mcp-call.js");
      return callMcpTool(servers, { name, arguments: input ?? {} }, this.#signal);
    });
  }

  async #ask({ ask, options, multiSelect }: Extract<Action, { ask: string }>): Promise<void> {
    const one = { type: "string", enum: options } as const;
    const answer = multiSelect ? ({ type: "array", items: one } as const) : one;
    const reply = (await this.#client.request("elicitation/create", {
      mode: "form",
      sessionId: this.#session.sessionId,
      message: ask,
      requestedSchema: { type: "object", properties: { answer: { ...answer, title: ask } } },
    })) as { content?: { answer?: string | string[] } };
    this.result = [reply.content?.answer ?? "denied"].flat().join(", ");
  }

  async #flood({ flood, text = "word ", tools }: Extract<Action, { flood: number }>): Promise<void> {
    for (let index = 0; index < flood && !this.#signal.aborted; index++) {
      if (tools)
        await this.#update({
          sessionUpdate: "tool_call",
          toolCallId: randomUUID(),
          title: text,
          status: "completed",
        });
      else await this.#text("agent_message_chunk", text);
      // Lets a cancel in.
      if (index % 100 === 0) await setImmediate();
    }
  }

  async #tool(
    call: Omit<ToolCall, "toolCallId">,
    verdict: Verdict,
    run: () => Promise<ToolResult>,
  ): Promise<void> {
    const toolCall = { ...call, toolCallId: randomUUID() };
    await this.#update({ sessionUpdate: "tool_call", ...toolCall, status: "in_progress" });
    const isAllowed = verdict === "ask" ? await this.#askPermission(toolCall) : verdict === "allow";
    const { text, isError } = isAllowed
      ? await run().catch((error: Error) => ({ text: error.message, isError: true }))
      : { text: "denied", isError: true };
    this.#signal.throwIfAborted();
    this.result = text;
    await this.#update({
      sessionUpdate: "tool_call_update",
      toolCallId: toolCall.toolCallId,
      status: isError ? "failed" : "completed",
      rawOutput: text,
    });
  }

  async #askPermission(toolCall: ToolCall): Promise<boolean> {
    const { outcome } = await this.#client.request("session/request_permission", {
      sessionId: this.#session.sessionId,
      toolCall,
      options: [
        { optionId: "allow", name: "Allow", kind: "allow_once" },
        { optionId: "deny", name: "Deny", kind: "reject_once" },
      ],
    });
    return outcome.outcome === "selected" && outcome.optionId === "allow";
  }

  #verdict(kind: "write" | "shell"): Verdict {
    return this.#session.modes[this.#session.modeId]?.[kind] ?? "ask";
  }

  #text(sessionUpdate: "agent_message_chunk" | "agent_thought_chunk", text: string): Promise<void> {
    return this.#update({ sessionUpdate, content: { type: "text", text } });
  }

  #update(update: SessionUpdate): Promise<void> {
    return this.#client.notify("session/update", { sessionId: this.#session.sessionId, update });
  }
}

function succeeded(text = ""): ToolResult {
  return { text, isError: false };
}

/** Only SIGKILL ends it. */
function hangStubbornly(): Promise<never> {
  process.on("SIGTERM", () => {});
  return new Promise(() => setInterval(() => {}, 60_000));
}
