import { isDeepStrictEqual } from "node:util";
import { ClickSmithError, messageOf, type PermissionResponse } from "@clicksmith/protocol";
import type { EventBus } from "../storage/event-bus.js";
import type { Logger } from "../util/log.js";
import { tailOf } from "../util/text.js";
import type { DriverContext, DriverEvent, TurnEnd, TurnInput } from "./drivers/driver.js";
import type { Permissions } from "./permissions/permissions.js";
import { checkModeAmong } from "./program/checks.js";
import type {
  Program,
  ProgramOwner,
  SandboxAccess,
  SessionFacts,
  StartedSession,
} from "./program/program.js";
import type { AgentState } from "./state.js";
import type { ProviderCatalog } from "./store/catalog.js";
import type { MarkerSet } from "./store/marker-set.js";
import type { AgentRecord } from "./store/record.js";
import type { AgentTimeouts } from "./timeouts.js";
import { accept, queuedOf } from "./turns/accept.js";
import { recapBefore } from "./turns/recap.js";
import { runTurn, type TurnOwner } from "./turns/run-turn.js";
import { failure, Turn, type TurnRequest } from "./turns/turn.js";

const CANCELED: TurnEnd = { status: "canceled" };
const STORED_MESSAGE_CHARS = 32 * 1024;

export interface AgentOptions {
  state: AgentState;
  sandbox: SandboxAccess | undefined;
  permissions: Permissions;
  createProgram(owner: ProgramOwner): Program;
  /** Starts to watch the project's config, if this agent could edit it, and returns the function that stops. */
  watchConfig(record: AgentRecord): (() => void) | undefined;
  /** The agents whose log may end inside a turn. */
  working: MarkerSet;
  catalog: ProviderCatalog;
  events: EventBus;
  log: Logger;
  timeouts: AgentTimeouts;
}

/** One open conversation: it takes its turns one after another, and keeps a program for them. */
export class Agent implements ProgramOwner, TurnOwner {
  readonly state: AgentState;
  readonly sandbox: SandboxAccess | undefined;
  readonly program: Program;
  readonly permissions: Permissions;
  modeChanges: Promise<unknown> = Promise.resolve();
  readonly #options: AgentOptions;
  #queue: Turn[] = [];
  #turn: Turn | undefined;
  #isClosing = false;

  constructor(options: AgentOptions) {
    this.#options = options;
    this.state = options.state;
    this.sandbox = options.sandbox;
    this.permissions = options.permissions;
    this.program = options.createProgram(this);
  }

  get record(): AgentRecord {
    return this.state.record;
  }

  get isClosing(): boolean {
    return this.#isClosing;
  }

  /** Starts its program and session, with no model call. */
  async start(): Promise<void> {
    this.#checkOpen();
    try {
      await this.program.use();
    } catch (error) {
      if (!this.#turn) await this.program.end();
      throw error;
    }
    if (!this.#turn) this.program.endWhenIdle();
  }

  /** Accepts a turn, which from here on is sure to end in the log. `isUrgent` puts it ahead of the queue. */
  send(request: TurnRequest, isUrgent = false): Turn {
    this.#checkOpen();
    const { working, events, timeouts } = this.#options;
    const turn = new Turn(this.record.id, request, events, timeouts.turnChars);
    const queue = isUrgent ? [turn, ...this.#queue] : [...this.#queue, turn];
    const wasWorking = this.state.isWorking;
    const changes = accept(this.record, this.#queue, turn);
    if (!wasWorking) working.add(this.record.id);
    try {
      this.state.isWorking = true;
      this.state.commit({ ...changes, queued: queuedOf(queue), lastError: undefined });
    } catch (error) {
      this.state.isWorking = wasWorking;
      throw error;
    }
    this.#queue = queue;
    if (!this.#turn) this.#takeNext();
    return turn;
  }

  interrupt(): void {
    this.#turn?.stop(CANCELED);
  }

  /** Ends the turn at work and the queued ones. It settles once the work has stopped. */
  async cancel(end: TurnEnd = CANCELED): Promise<void> {
    const turns = [...(this.#turn ? [this.#turn] : []), ...this.#queue];
    for (const turn of turns) turn.stop(end);
    await Promise.all(turns.map(({ done }) => done.promise));
  }

  setMode(modeId: string): Promise<void> {
    const change = this.modeChanges.then(async () => {
      checkModeAmong(this.record.provider, this.record.modes, modeId);
      await this.program.setMode(modeId);
      this.#checkOpen();
      this.state.commit({ modeId });
    });
    this.modeChanges = change.catch(() => {});
    return change;
  }

  /** Ends its turns and its processes, for good. */
  async stop(end?: TurnEnd): Promise<void> {
    this.#isClosing = true;
    await Promise.all([this.cancel(end), this.program.end()]);
  }

  prompt(turnId: string, input: TurnInput, { session, driver }: StartedSession): Promise<TurnEnd> {
    const { program } = this;
    const log = this.#options.events.log("agent", this.record.id);
    const recap = program.knowsHistory || driver.isOneShot ? "" : recapBefore(log, turnId);
    program.knowsHistory = true;
    this.#noteFacts({ resumeId: program.facts.resumeId });
    const placeholders = { cwd: this.record.cwd, ...input.placeholders };
    return session.prompt({ ...input, text: recap + input.text, placeholders });
  }

  ask(request: Parameters<DriverContext["ask"]>[0], signal?: AbortSignal): Promise<PermissionResponse> {
    return this.permissions.ask(this.#turn, { ...request, provider: this.record.provider }, signal);
  }

  onEvent(event: DriverEvent): void {
    if (event.type === "session") this.#noteFacts(event);
    else if (event.type === "provider_turn") this.#adoptProviderTurn(event.result);
    else this.#turn?.receive(event);
  }

  #takeNext(): void {
    this.#turn = this.#queue.shift();
    if (this.#turn) {
      this.program.keep();
      this.#take(this.#turn).catch((error: unknown) =>
        this.#options.log.error("A turn failed unexpectedly.", error),
      );
    } else {
      this.program.endWhenIdle();
      this.#options.working.delete(this.record.id);
    }
  }

  async #take(turn: Turn): Promise<void> {
    turn.attempt(() => turn.log.begin(turn.request.message));
    // The log now has this turn, which is how recovery tells that it has left the queue.
    this.state.remember({ queued: queuedOf(this.#queue) });
    let endWatch: (() => void) | undefined;
    turn.attempt(() => {
      endWatch = this.#options.watchConfig(this.record);
    });
    const end = await runTurn(turn, this, this.#options.timeouts);
    turn.attempt(() => endWatch?.());
    this.permissions.withdrawAll();
    turn.attempt(() => {
      turn.transcript.close();
      turn.log.end(end);
    });

    const { lastMessage } = turn.transcript;
    this.state.isWorking = this.#queue.length > 0;
    this.state.note({
      lastMessage: tailOf(lastMessage, STORED_MESSAGE_CHARS),
      lastError: end.status === "failed" ? end.error : undefined,
      lastUsage: (end.status === "completed" && end.usage) || this.record.lastUsage,
    });
    turn.done.resolve({ ...end, lastMessage });
    this.#takeNext();
  }

  /** A vendor keeps no session that was never prompted, so its id is worth storing only after that. */
  #noteFacts({ resumeId, model, models, modeId, modes }: SessionFacts): void {
    if (models) this.#options.catalog.note(this.record.provider, { models });
    const facts = {
      resumeId: this.program.knowsHistory ? resumeId : undefined,
      announcedModel: model,
      models,
      modeId,
      modes,
    };
    const news = Object.entries(facts).filter(
      ([name, value]) =>
        value !== undefined && !isDeepStrictEqual(value, this.record[name as keyof AgentRecord]),
    );
    if (news.length > 0) this.state.note(Object.fromEntries(news));
  }

  #adoptProviderTurn(result: Promise<TurnEnd>): void {
    const ended = result.catch(failure);
    try {
      // Between a run's turns its result has been taken, so nothing may write to the sandbox.
      if (this.record.sandboxed && !this.#turn) throw new Error("Its run is not at work.");
      this.send({ result: ended }, true);
    } catch (error) {
      this.#options.log.info(
        `Agent ${this.record.id} began a turn by itself, and was stopped.`,
        messageOf(error),
      );
      void this.program.end();
    }
  }

  #checkOpen(): void {
    if (this.#isClosing)
      throw new ClickSmithError("AGENT_NOT_FOUND", `Agent ${this.record.id} is being closed.`);
  }
}
