import { messageOf } from "@clicksmith/protocol";
import * as z from "zod";
import type { DriverContext, DriverSession, TurnEnd, TurnInput } from "../driver.js";
import { Calls, Requests } from "../shared/calls.js";
import { textParts } from "../shared/content.js";
import type { JsonProcess } from "../shared/json-process.js";
import { TurnTracker } from "../shared/turn-tracker.js";
import { validate } from "../shared/validate.js";
import {
  type AsyncQuestion,
  CodexNotification,
  RpcMessage,
  type Tokens,
  type TurnError,
} from "./messages.js";
import { openThread } from "./open-thread.js";
import { answerAsyncQuestions, answerRequest } from "./permissions.js";
import { policyOf } from "./policy.js";
import { CodexTimeline, problemOf } from "./timeline.js";

export class CodexSession implements DriverSession {
  readonly ended: Promise<unknown>;
  login: string | undefined;
  readonly #context: DriverContext;
  readonly #program: JsonProcess;
  readonly #calls: Calls;
  readonly #requests = new Requests<number | string>();
  readonly #turns: TurnTracker;
  readonly #timeline: CodexTimeline;
  #modeId: string;
  #threadId = "";
  #turnId: string | undefined;
  #tokens: { before: Tokens; now: Tokens } | undefined;

  constructor(context: DriverContext, program: JsonProcess, modeId: string) {
    this.#context = context;
    this.#program = program;
    this.#modeId = modeId;
    this.#calls = new Calls(program.ended);
    this.#turns = new TurnTracker(context, program, () => this.#stop());
    this.#timeline = new CodexTimeline(this.#turns);
    this.ended = program.ended;
    void program.listen(RpcMessage, (message) => this.#receive(message));
  }

  async open(): Promise<void> {
    const { threadId, login } = await openThread(this.#context, {
      request: (...call) => this.#request(...call),
      notify: (method) => this.#program.send({ method }),
    });
    this.#threadId = threadId;
    this.login = login;
    this.#context.emit({ type: "session", modeId: this.#modeId });
  }

  prompt({ text, images }: TurnInput): Promise<TurnEnd> {
    const result = this.#turns.begin();
    const pictures = images.map(({ data, mimeType }) => ({
      type: "image",
      url: `data:${mimeType};base64,${data}`,
    }));
    this.#request("turn/start", {
      threadId: this.#threadId,
      input: [...textInput(text), ...pictures],
      ...policyOf(this.#context, this.#modeId),
    }).catch((error) => this.#turns.fail({ message: messageOf(error) }));
    return result;
  }

  interrupt(): Promise<void> {
    return this.#turns.interrupt();
  }

  /** Codex takes a policy only at the start of a turn. */
  async setMode(modeId: string): Promise<void> {
    this.#modeId = modeId;
  }

  #request<Result>(method: string, params: object, result: z.ZodType<Result> = z.any()): Promise<Result> {
    return this.#calls.make(result, (id) => this.#program.send({ id, method, params }));
  }

  /** A turn that has no id yet is stopped when it gets one. */
  async #stop(): Promise<void> {
    if (this.#turnId)
      await this.#request("turn/interrupt", { threadId: this.#threadId, turnId: this.#turnId });
  }

  #receive(message: RpcMessage): void {
    if (message.method === undefined)
      this.#calls.answer(String(message.id), message.result, message.error?.message);
    else if (message.id !== undefined) this.#serve(message.id, message);
    else {
      const notification = validate(CodexNotification, message);
      if (notification) this.#notified(notification);
    }
  }

  #serve(id: number | string, request: RpcMessage): void {
    void this.#requests.serve(
      id,
      (signal) =>
        answerRequest(request, { context: this.#context, turns: this.#turns, modeId: this.#modeId, signal }),
      (outcome) =>
        this.#program.send(
          "error" in outcome ? { id, error: { code: -32601, message: outcome.error } } : { id, ...outcome },
        ),
    );
  }

  #notified(notification: CodexNotification): void {
    const { method, params } = notification;
    if (method === "serverRequest/resolved") return this.#requests.withdraw(params.requestId);
    if (method === "mcpServer/startupStatus/updated" && params.error)
      return this.#turns.mcpFailed(params.name, params.error);
    if (params.threadId !== this.#threadId) {
      // Of a subagent's thread only the tool calls are shown, since it may ask about them.
      const isItem = method === "item/started" || method === "item/completed";
      if (isItem && params.item?.type !== "agentMessage") this.#timeline.read(notification);
      return;
    }
    if (method === "turn/started") return this.#started(params.turn.id);
    // A command of an earlier turn may report long after it.
    if ((method === "turn/completed" ? params.turn.id : params.turnId) !== this.#turnId) return;
    if (method === "turn/completed") return void this.#finish(params.turn);
    if (
      method === "item/completed" &&
      params.item?.type === "agentMessage" &&
      params.item.questions?.length
    ) {
      void this.#steer(params.item.questions);
    }
    if (method !== "thread/tokenUsage/updated") return this.#timeline.read(notification);
    const { total, last } = params.tokenUsage;
    this.#tokens = { before: this.#tokens?.before ?? minus(total, last), now: total };
  }

  async #steer(questions: AsyncQuestion[]): Promise<void> {
    const text = await answerAsyncQuestions(this.#turns, questions);
    if (!text) return;
    const params = { threadId: this.#threadId, expectedTurnId: this.#turnId, input: textInput(text) };
    await this.#request("turn/steer", params).catch((error) =>
      this.#turns.item({
        type: "error",
        message: `Your answer came too late (${messageOf(error)}). Send it as a message.`,
      }),
    );
  }

  #started(turnId: string): void {
    if (!this.#turns.active) this.#context.emit({ type: "provider_turn", result: this.#turns.begin() });
    this.#turnId = turnId;
    this.#tokens = undefined;
    if (this.#turns.stopping) void this.#turns.interrupt();
  }

  async #finish({ status, error }: { status: string; error?: TurnError | null }): Promise<void> {
    this.#turnId = undefined;
    if (status === "failed")
      return this.#turns.fail(error ? problemOf(error) : { message: "it gave no reason" });
    const usage = this.#tokens && minus(this.#tokens.now, this.#tokens.before);
    // Commands outlive their turn, even an interrupted one. In a run they would write after its result was taken.
    if (status !== "completed" || this.#turns.stopping || this.#context.sandbox) {
      await this.#request("thread/backgroundTerminals/clean", { threadId: this.#threadId }).catch(() =>
        this.#program.end("could not end its commands"),
      );
    }
    this.#turns.end(status === "completed" ? { status, usage } : { status: "canceled" });
  }
}

function textInput(text: string): object[] {
  return textParts(text).map((part) => ({ ...part, text_elements: [] }));
}

function minus(total: Tokens, part: Tokens): Tokens {
  return {
    inputTokens: total.inputTokens - part.inputTokens,
    cachedInputTokens: total.cachedInputTokens - part.cachedInputTokens,
    outputTokens: total.outputTokens - part.outputTokens,
  };
}
