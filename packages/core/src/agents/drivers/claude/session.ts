import { ClickSmithError, messageOf } from "@clicksmith/protocol";
import { deferred } from "../../../util/async.js";
import type { DriverContext, DriverSession, TurnEnd, TurnInput } from "../driver.js";
import { Calls, Requests } from "../shared/calls.js";
import { textParts } from "../shared/content.js";
import { lostConversation, notLoggedIn } from "../shared/problems.js";
import type { Program } from "../shared/program.js";
import { Turns } from "../shared/turns.js";
import type { ControlRequest, Initialized, Message, Result, System } from "./messages.js";
import { answerRequest } from "./permissions.js";
import { Timeline } from "./timeline.js";

const BYPASS = "bypassPermissions";

export class ClaudeSession implements DriverSession {
  readonly ended: Promise<unknown>;
  readonly #context: DriverContext;
  readonly #program: Program;
  readonly #calls: Calls;
  readonly #requests = new Requests<string>();
  readonly #turns: Turns;
  readonly #timeline: Timeline;
  readonly #startedInBypass: boolean;
  #modeId: string;
  /** Set while the mode needs a new process. */
  #outgrown = false;
  readonly #retired = deferred<void>();
  #lost = false;
  /** Unknown in a resumed session, whose total may or may not count its earlier turns. */
  #costUsd: number | undefined;

  constructor(context: DriverContext, program: Program, modeId: string) {
    this.#context = context;
    this.#program = program;
    this.#modeId = modeId;
    this.#costUsd = context.resumeId ? undefined : 0;
    this.#startedInBypass = modeId === BYPASS;
    this.#calls = new Calls(program.ended);
    this.#turns = new Turns(context, program, () => this.#control({ subtype: "interrupt" }));
    this.#timeline = new Timeline(this.#turns);
    this.ended = Promise.race([program.ended, this.#retired.promise]);
    void program.listen<Message>((message) => this.#receive(message));
  }

  async open(): Promise<void> {
    const { provider, mcpServers, ownMcpServers } = this.#context;
    const { models, account } = await this.#control<Initialized>({ subtype: "initialize" }).catch((error) => {
      throw this.#lost ? lostConversation(provider) : error;
    });
    if (account.tokenSource === "none" && !account.apiKeySource && account.apiProvider === "firstParty") {
      throw notLoggedIn(provider);
    }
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
    const { errors } = await this.#control<{ errors: Record<string, string> }>({
      subtype: "mcp_set_servers",
      servers: Object.fromEntries(servers),
    });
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
   * Claude can bypass permissions only in a process that was started with leave to, and as root such a process
   * does not start. So only that mode has the leave, and a move into or out of it takes a new process after the turn.
   */
  async setMode(modeId: string): Promise<void> {
    const outgrown = (modeId === BYPASS) !== this.#startedInBypass;
    if (!outgrown || this.#startedInBypass) {
      await this.#control({ subtype: "set_permission_mode", mode: outgrown ? "default" : modeId }).catch(
        (error) => {
          throw new ClickSmithError(
            "AGENT_FAILED",
            `${this.#context.provider.label} refused the mode ${modeId}: ${messageOf(error)}`,
          );
        },
      );
    }
    this.#outgrown = outgrown;
    this.#modeId = modeId;
    if (outgrown && !this.#turns.active) this.#retired.resolve();
  }

  #control<Answer>(request: object): Promise<Answer> {
    return this.#calls.make((id) => this.#program.send({ type: "control_request", request_id: id, request }));
  }

  #receive(message: Message): void {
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

  #serve(id: string, request: ControlRequest): void {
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

  #system(message: System): void {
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
      if (!this.#turns.active) this.#context.emit({ type: "unasked_turn", result: this.#turns.begin() });
      this.#context.emit({ type: "session", resumeId: message.session_id, model: message.model });
    }
    if (message.subtype === "status" && message.permissionMode && !this.#outgrown) {
      this.#modeId = message.permissionMode;
      this.#context.emit({ type: "session", modeId: this.#modeId });
    }
  }

  #finish({ is_error, subtype, result, errors, api_error_status, usage, total_cost_usd }: Result): void {
    if (this.#outgrown) this.#retired.resolve();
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
