import { isDeepStrictEqual } from "node:util";
import type { PermissionResponse } from "@clicksmith/protocol";
import type { DriverContext, DriverEvent, TurnEnd } from "../driver.js";
import type { JsonProcess } from "./json-process.js";
import { explain, type Problem } from "./problems.js";
import { Retries } from "./retries.js";

export type DriverItem = Extract<DriverEvent, { type: "item" }>["item"];
export type ToolCall = Extract<DriverItem, { type: "tool_call" }>;
export type PermissionAsk = Parameters<DriverContext["ask"]>[0];

/** What a driver needs to answer one of its provider's requests. */
export interface AnswerOptions {
  context: DriverContext;
  turns: TurnTracker;
  modeId: string | undefined;
  signal: AbortSignal;
}

const CONFINED_SERVER_ADVICE =
  '\nIn a run your home folder is read-only. If the server writes there, as under ~/.cache, add its folder to "writable" in .clicksmith/agents.config.json.';

interface Turn {
  settle(end: TurnEnd): void;
  withdrawn: AbortController;
  running: Map<string, ToolCall>;
  retries: Retries;
}

/** The turn that a session is in. Whatever a provider says between turns, such as replayed history, is dropped. */
export class TurnTracker {
  readonly #context: DriverContext;
  readonly #stop: () => Promise<unknown>;
  readonly #failedServers = new Set<string>();
  readonly #forNextTurn: DriverItem[] = [];
  #turn: Turn | undefined;

  /** `stop` is the protocol's way to interrupt. */
  constructor(context: DriverContext, program: JsonProcess, stop: () => Promise<unknown>) {
    this.#context = context;
    this.#stop = stop;
    void program.ended.then((error) => this.end({ status: "failed", error }));
  }

  get active(): boolean {
    return this.#turn !== undefined;
  }

  get stopping(): boolean {
    return this.#turn?.withdrawn.signal.aborted ?? true;
  }

  begin(): Promise<TurnEnd> {
    // A turn that the provider began by itself just before a prompt has no end of its own.
    this.end({ status: "completed" });
    return new Promise((settle) => {
      const retries = new Retries(this.#context.provider, (error) => this.end({ status: "failed", error }));
      this.#turn = { settle, withdrawn: new AbortController(), running: new Map(), retries };
      for (const item of this.#forNextTurn.splice(0)) this.item(item);
    });
  }

  item(item: DriverItem): void {
    const turn = this.#turn;
    if (!turn) return;
    if (item.type !== "error") turn.retries.reset();
    if (item.type === "tool_call") {
      if (item.status === "running") turn.running.set(item.callId, item);
      else turn.running.delete(item.callId);
    }
    this.#context.emit({ type: "item", item });
  }

  /** The latest state of a call that has not ended. */
  call(callId: string): ToolCall | undefined {
    return this.#turn?.running.get(callId);
  }

  async ask(request: PermissionAsk, signal?: AbortSignal): Promise<PermissionResponse> {
    const withdrawn = this.#turn?.withdrawn.signal;
    if (!withdrawn || withdrawn.aborted) return { behavior: "deny", message: "The turn is over." };
    this.#turn?.retries.reset();
    return this.#context.ask(request, signal ? AbortSignal.any([signal, withdrawn]) : withdrawn);
  }

  /** For protocols that cannot carry a changed input. There the call as it stands is not what the user allowed. */
  async allows(request: PermissionAsk, signal: AbortSignal): Promise<boolean> {
    const response = await this.ask(request, signal);
    if (response.behavior === "deny") return false;
    if (
      !response.updatedInput ||
      isDeepStrictEqual(response.updatedInput, JSON.parse(JSON.stringify(request.input ?? {})))
    )
      return true;
    const message = `${this.#context.provider.label} cannot take a changed input, so the call was denied.`;
    this.item({ type: "error", message });
    return false;
  }

  /** The agent works on without that server. The user is told of it in this turn, or else in the next. */
  mcpFailed(name = "", error?: string): void {
    if (this.#failedServers.has(name)) return;
    this.#failedServers.add(name);
    const advice = this.#context.sandbox?.confinement === "bubblewrap" ? CONFINED_SERVER_ADVICE : "";
    const server = name ? `The MCP server ${JSON.stringify(name)}` : "An MCP server";
    const cause = error ?? `${this.#context.provider.label} gives no cause. Its \`mcp list\` command may.`;
    const item = { type: "error", message: `${server} did not start: ${cause}${advice}` } as const;
    if (this.#turn) this.item(item);
    else this.#forNextTurn.push(item);
  }

  /** A request to the model failed, and the provider will send it again, after `delayMs` where it tells. */
  retrying(problem: Problem, delayMs?: number): void {
    const message = this.stopping ? undefined : this.#turn?.retries.add(problem, delayMs);
    if (message) this.item({ type: "error", message });
  }

  async interrupt(): Promise<void> {
    if (!this.#turn) return;
    // A refusal means that the turn or the program has just ended, which is what was wanted.
    const stopped = this.#stop().catch(() => {});
    this.#turn.withdrawn.abort();
    await stopped;
  }

  fail(problem: Problem): void {
    this.end({ status: "failed", error: explain(this.#context.provider, problem) });
  }

  end(end: TurnEnd): void {
    const turn = this.#turn;
    if (!turn) return;
    const interrupted = this.stopping;
    this.#turn = undefined;
    turn.retries.reset();
    turn.withdrawn.abort();
    turn.settle(interrupted ? { status: "canceled" } : end);
  }
}
