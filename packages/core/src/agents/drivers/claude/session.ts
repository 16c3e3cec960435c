import { ClickSmithError, messageOf } from "@clicksmith/protocol";
import * as z from "zod";
import { deferred } from "../../../util/async.js";
import type { DriverContext, DriverSession, TurnEnd, TurnInput } from "../driver.js";
import { Calls, Requests } from "../shared/calls.js";
import { textParts } from "../shared/content.js";
import type { JsonProcess } from "../shared/json-process.js";
import { lostConversation } from "../shared/problems.js";
import { TurnTracker } from "../shared/turn-tracker.js";
import { loginOf } from "./login.js";
import { ClaudeMessage, Initialized, ServersSet } from "./messages.js";
import { answerRequest } from "./permissions.js";
import { ClaudeTimeline } from "./timeline.js";

const BYPASS = "bypassPermissions";

export class ClaudeSession implements DriverSession {
  readonly ended: Promise<unknown>;
  login: string | undefined;
  readonly #context: DriverContext;
  readonly #program: JsonProcess;
  readonly #calls: Calls;
  readonly #requests = new Requests<string>();
  readonly #turns: TurnTracker;
  readonly #timeline: ClaudeTimeline;
  readonly #startedInBypass: boolean;
  #modeId: string;
  /** Set while the mode needs a new process. */
  #needsRestart = false;
  readonly #restartRequested = deferred<void>();
  #lost = false;
  /** Unknown in a resumed session, whose total may or may not count its earlier turns. */
  #costUsd: number | undefined;

  constructor(context: DriverContext, program: JsonProcess, modeId: string) {
    this.#context = context;
    this.#program = program;
    this.#modeId = modeId;
    this.#costUsd = context.resumeId ? undefined : 0;
    this.#startedInBypass = modeId === BYPASS;
    this.#calls = new Calls(program.ended);
    this.#turns = new TurnTracker(context, program, () =>
      this.#control({ subtype: "interrupt" }, z.unknown()),
    );
    this.#timeline = new ClaudeTimeline(this.#turns);
    this.ended = Promise.race([program.ended, this.#restartRequested.promise]);
    void program.listen(ClaudeMessage, (message) => this.#receive(message));
  }

  async open(): Promise<void> {
    const { provider, mcpServers, ownMcpServers } = this.#context;
    const { models, account } = await this.#control({ subtype: "initialize" }, Initialized).catch((error) => {
      throw this.#lost ? lostConversation(provider) : error;
    });
    this.login = loginOf(this.#context, account);
    const choices = models.map(({ value, displayName }) => ({ id: value, label: displayName }));
    this.#context.emit({ type: "session", modeId: this.#modeId, models: choices });

    const servers = Object.entries(mcpServers).map(([name, server]) => [
      name,
      // Without `alwaysLoad` the model has to search for a tool before it can call it.
      {
        ...server,
        type: server.type ?? ("url" in server ? "http" : "stdio"),
        alwaysLoad: ownMcpServers.includes(name) || undefined,
      },
    ]);
    if (servers.length === 0) return;
    const { errors } = await this.#control(
      { subtype: "mcp_set_servers", servers: Object.fromEntries(servers) },
      ServersSet,
    );
    for (const [name, error] of Object.entries(errors)) this.#turns.mcpFailed(name, error);
  }

  prompt({ text, images }: TurnInput): Promise<TurnEnd> {
    const result = this.#turns.begin();
    const pictures = images.map(({ data, mimeType }) => ({
      type: "image",
      source: { type: "base64", media_type: mimeType, data },
    }));
    const message = { role: "user", content: [...pictures, ...textParts(text)] };
    this.#program.send({ type: "user", parent_tool_use_id: null, message });
    return result;
  }

  interrupt(): Promise<void> {
    return this.#turns.interrupt();
  }

  /**
   * Claude can bypass permissions only if it was started with a flag for that, and as root it refuses that flag.
   * So only that mode passes the flag, and a change to or from it starts a new process after the turn.
   */
  async setMode(modeId: string): Promise<void> {
    const needsRestart = (modeId === BYPASS) !== this.#startedInBypass;
    if (!needsRestart || this.#startedInBypass) {
      await this.#control(
        { subtype: "set_permission_mode", mode: needsRestart ? "default" : modeId },
        z.unknown(),
      ).catch((error) => {
        throw new ClickSmithError(
          "AGENT_FAILED",
          `${this.#context.provider.label} refused the mode ${modeId}: ${messageOf(error)}`,
        );
      });
    }
    this.#needsRestart = needsRestart;
    this.#modeId = modeId;
    if (needsRestart && !this.#turns.active) this.#restartRequested.resolve();
  }

  #control<Answer>(request: object, answer: z.ZodType<Answer>): Promise<Answer> {
    return this.#calls.make(answer, (id) =>
      this.#program.send({ type: "control_request", request_id: id, request }),
    );
  }

  #receive(message: ClaudeMessage): void {
    switch (message.type) {
      case "stream_event":
      case "assistant":
      case "user":
        return this.#timeline.read(message);
      case "system":
        return this.#system(message);
      case "result":
        return this.#finish(message);
      case "control_request":
        return this.#serve(message.request_id, message.request);
      case "control_cancel_request":
        return this.#requests.withdraw(message.request_id);
      case "control_response":
        return this.#calls.answer(
          message.response.request_id,
          message.response.response,
          message.response.error,
        );
    }
  }

  #serve(id: string, request: unknown): void {
    void this.#requests.serve(
      id,
      (signal) =>
        answerRequest(request, { context: this.#context, turns: this.#turns, modeId: this.#modeId, signal }),
      (outcome) => {
        const body =
          "error" in outcome
            ? { subtype: "error", ...outcome }
            : { subtype: "success", response: outcome.result };
        this.#program.send({ type: "control_response", response: { request_id: id, ...body } });
      },
    );
  }

  #system(message: ClaudeMessage<"system">): void {
    if (message.subtype === "api_retry") {
      const { error, error_status: status, retry_delay_ms } = message;
      const problem = status
        ? { message: `HTTP ${status}, ${error}`, status }
        : { message: "connection error" };
      this.#turns.retrying(problem, retry_delay_ms);
      return;
    }
    if (message.subtype === "init") {
      // It opens every turn, also one that the end of a background task sets off.
      if (!this.#turns.active) this.#context.emit({ type: "provider_turn", result: this.#turns.begin() });
      this.#context.emit({ type: "session", resumeId: message.session_id, model: message.model });
      // This list has the user's own servers too, but no causes.
      for (const { name, status } of message.mcp_servers)
        if (status === "failed") this.#turns.mcpFailed(name, "Claude could not connect to it.");
    }
    if (message.subtype === "status" && message.permissionMode && !this.#needsRestart) {
      this.#modeId = message.permissionMode;
      this.#context.emit({ type: "session", modeId: this.#modeId });
    }
  }

  #finish({
    is_error,
    subtype,
    result,
    errors,
    api_error_status,
    usage,
    total_cost_usd,
  }: ClaudeMessage<"result">): void {
    if (this.#needsRestart) this.#restartRequested.resolve();
    const costUsd = this.#costUsd === undefined ? undefined : Math.max(0, total_cost_usd - this.#costUsd);
    this.#costUsd = total_cost_usd;
    // A failed request to the model has the subtype `success`.
    if (is_error || subtype !== "success") {
      const message = result ?? errors?.join(" ") ?? subtype;
      this.#lost = message.includes("No conversation found");
      this.#turns.fail({ message, status: api_error_status });
      return;
    }
    const cachedInputTokens = usage.cache_read_input_tokens;
    const inputTokens = usage.input_tokens + usage.cache_creation_input_tokens + cachedInputTokens;
    this.#turns.end({
      status: "completed",
      usage: { inputTokens, cachedInputTokens, outputTokens: usage.output_tokens, costUsd },
    });
  }
}
