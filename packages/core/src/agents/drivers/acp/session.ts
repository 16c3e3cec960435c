import { ReadableStream } from "node:stream/web";
import {
  type AnyMessage,
  type ClientConnection,
  client,
  type PromptResponse,
  RequestError,
  type SessionUpdate,
} from "@agentclientprotocol/sdk/unstable";
import { ClickSmithError, messageOf } from "@clicksmith/protocol";
import { readText } from "../../../util/files.js";
import type { DriverContext, DriverSession, TurnEnd, TurnInput } from "../driver.js";
import { textParts } from "../shared/content.js";
import { Form, fillForm } from "../shared/forms.js";
import type { JsonProcess } from "../shared/json-process.js";
import { explain, notLoggedIn, type Problem } from "../shared/problems.js";
import { TurnTracker } from "../shared/turn-tracker.js";
import { validate } from "../shared/validate.js";
import { Notices } from "./notices.js";
import { OpenCalls } from "./open-calls.js";
import { AUTH_REQUIRED, openSession } from "./open-session.js";
import { answerPermission } from "./permissions.js";
import { sendsCopiesOfEdits, todosInCall } from "./quirks.js";
import { SessionSettings } from "./settings.js";
import { itemOf } from "./updates.js";

const CUT_SHORT: Partial<Record<PromptResponse["stopReason"], string>> = {
  max_tokens: "the model ran out of tokens. Send a message to let it go on",
  max_turn_requests: "it reached its limit of requests in one turn. Send a message to let it go on",
  refusal: "the model refused to go on. Reword the request",
};

export class AcpSession implements DriverSession {
  readonly ended: Promise<unknown>;
  readonly #context: DriverContext;
  readonly #program: JsonProcess;
  readonly #connection: ClientConnection;
  readonly #turns: TurnTracker;
  readonly #notices: Notices;
  readonly #openCalls = new OpenCalls();
  #sessionId = "";
  #settings: SessionSettings | undefined;
  #takesImages = false;
  #unreadLog: string | undefined;
  #agentName: string | undefined;

  constructor(context: DriverContext, program: JsonProcess, logFile?: string) {
    this.#context = context;
    this.#program = program;
    this.#unreadLog = logFile;
    this.#turns = new TurnTracker(context, program, () =>
      this.#connection.agent.notify("session/cancel", { sessionId: this.#sessionId }),
    );
    this.#notices = new Notices(context.provider, this.#turns, (modeId) =>
      this.#settings?.modeNoticed(modeId),
    );
    program.onStderr = (chunk) => this.#notices.readLog(chunk);
    this.#connection = client({ name: "clicksmith" })
      .onNotification("session/update", ({ params }) => {
        if (params.sessionId === this.#sessionId) this.#update(params.update);
      })
      .onRequest("session/request_permission", ({ params, signal }) =>
        answerPermission(
          { ...params, toolCall: { ...params.toolCall, ...this.#openCalls.about(params.toolCall) } },
          { context, turns: this.#turns, modeId: this.#settings?.modeId, signal },
        ),
      )
      .onRequest("elicitation/create", ({ params, signal }) =>
        fillForm(this.#turns, validate(Form, params), signal),
      )
      .onRequest("fs/write_text_file", ({ method }) => {
        if (sendsCopiesOfEdits(this.#agentName)) return {};
        throw RequestError.methodNotFound(method);
      })
      .connect({
        readable: ReadableStream.from(program.messages<AnyMessage>()),
        writable: new WritableStream({ write: (message) => program.send(message) }),
      });
    this.ended = program.ended;
  }

  async open(): Promise<void> {
    const { agent } = this.#connection;
    await this.#explained(async () => {
      const { sessionId, announced, capabilities, agentName } = await openSession(
        this.#context,
        agent,
        this.#turns,
      );
      this.#sessionId = sessionId;
      this.#agentName = agentName;
      this.#context.emit({ type: "session", resumeId: sessionId });
      this.#takesImages = capabilities.promptCapabilities?.image ?? false;
      this.#settings = new SessionSettings(this.#context, agent, sessionId);
      await this.#settings.open(announced);
    });
  }

  prompt({ text, images }: TurnInput): Promise<TurnEnd> {
    const result = this.#turns.begin();
    const sessionId = this.#sessionId;
    this.#openCalls.clear();
    if (images.length > 0 && !this.#takesImages) {
      this.#turns.item({
        type: "error",
        message: `${this.#context.provider.label} takes no images, so it got only the text.`,
      });
    }
    const pictures = this.#takesImages ? images.map((image) => ({ type: "image" as const, ...image })) : [];
    this.#explained(() =>
      this.#connection.agent.request<PromptResponse>("session/prompt", {
        sessionId,
        prompt: [...textParts(text), ...pictures],
      }),
    ).then(
      (response) => this.#finish(response),
      (error) => this.#turns.end({ status: "failed", error: messageOf(error) }),
    );
    return result;
  }

  interrupt(): Promise<void> {
    return this.#turns.interrupt();
  }

  async setMode(modeId: string): Promise<void> {
    await this.#explained(async () => this.#settings?.setMode(modeId));
  }

  #update(update: SessionUpdate): void {
    if (update.sessionUpdate === "current_mode_update") this.#settings?.modeChanged(update.currentModeId);
    if (update.sessionUpdate === "config_option_update") this.#settings?.optionsChanged(update.configOptions);
    this.#openCalls.note(update);
    const item = itemOf(update, this.#turns);
    if (!item || this.#notices.take(item)) return;
    this.#turns.item(item);
    const todos = todosInCall(item);
    if (todos) this.#turns.item({ type: "todo", items: todos });
  }

  #finish({ stopReason, usage }: PromptResponse): void {
    // What went wrong as it started is in its log by the end of the first turn.
    if (this.#unreadLog) this.#notices.readLog(readText(this.#unreadLog) ?? "");
    this.#unreadLog = undefined;
    const message = CUT_SHORT[stopReason];
    if (message)
      this.#turns.end({
        status: "failed",
        error: `${this.#context.provider.label} stopped early: ${message}.`,
      });
    else if (stopReason === "cancelled") this.#turns.end({ status: "canceled" });
    else {
      const counts = usage
        ? {
            inputTokens: usage.inputTokens,
            cachedInputTokens: usage.cachedReadTokens ?? undefined,
            outputTokens: usage.outputTokens,
          }
        : undefined;
      this.#turns.end({ status: "completed", usage: counts });
    }
  }

  /** Turns the agent's errors, and the end of its output, into ones that name the way out. */
  async #explained<Result>(work: () => Promise<Result>): Promise<Result> {
    const { provider } = this.#context;
    try {
      return await work();
    } catch (error) {
      if (this.#connection.signal.aborted)
        throw new ClickSmithError("AGENT_FAILED", await this.#program.ended);
      if (!(error instanceof RequestError)) throw error;
      if (error.code === AUTH_REQUIRED) throw notLoggedIn(provider, error.message);
      throw new ClickSmithError("AGENT_FAILED", explain(provider, problemOf(error)));
    }
  }
}

function problemOf({ code, message, data }: RequestError): Problem {
  const { details } = (data ?? {}) as { details?: unknown };
  // Gemini puts the HTTP status in the code. JSON-RPC's own codes are negative.
  return { message: typeof details === "string" ? `${message}: ${details}` : message, status: code };
}
