import { isDeepStrictEqual } from "node:util";
import { ClickSmithError, messageOf, type PermissionResponse } from "@clicksmith/protocol";
import { tailOf } from "../util/text.js";
import type { DriverContext, DriverEvent, TurnEnd, TurnInput } from "./drivers/driver.js";
import type { Engine } from "./engine.js";
import { watchConfig } from "./permissions/config-watch.js";
import { Permissions } from "./permissions/permissions.js";
import { checkModeAmong } from "./program/checks.js";
import type { Facts, Host, Placement, Program, Started } from "./program/program.js";
import { ProgramSlot } from "./program/program-slot.js";
import type { AgentState } from "./state.js";
import type { AgentRecord } from "./store/record.js";
import { accept, queuedOf } from "./turns/accept.js";
import { play, type Stage } from "./turns/play.js";
import { recapBefore } from "./turns/recap.js";
import { failure, Turn, type TurnRequest } from "./turns/turn.js";

const CANCELED: TurnEnd = { status: "canceled" };
const STORED_MESSAGE_CHARS = 32 * 1024;

/** One open conversation: it takes its turns one after another, and keeps a program for them. */
export class Agent implements Host, Stage {
  readonly state: AgentState;
  readonly placement: Placement | undefined;
  readonly slot: ProgramSlot;
  readonly permissions: Permissions;
  modeChanges: Promise<unknown> = Promise.resolve();
  readonly #engine: Engine;
  #queue: Turn[] = [];
  #turn: Turn | undefined;
  #isClosing = false;

  constructor(engine: Engine, state: AgentState, placement?: Placement) {
    this.#engine = engine;
    this.state = state;
    this.placement = placement;
    this.slot = new ProgramSlot(engine, this);
    this.permissions = new Permissions(engine.context, state, placement?.jail.root);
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
      const { session } = await this.slot.use().started;
      await session.warm?.();
    } catch (error) {
      if (!this.#turn) await this.slot.end();
      throw error;
    }
    if (!this.#turn) this.slot.rest();
  }

  /** Accepts a turn, which from here on is sure to end in the log. `isUrgent` puts it ahead of the queue. */
  send(request: TurnRequest, isUrgent = false): Turn {
    this.#checkOpen();
    const { store } = this.#engine;
    const turn = new Turn(this.#engine, this.record.id, request);
    const queue = isUrgent ? [turn, ...this.#queue] : [...this.#queue, turn];
    const wasWorking = this.state.isWorking;
    const changes = accept(this.record, this.#queue, turn);
    if (!wasWorking) store.working.add(this.record.id);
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
      await this.slot.setMode(modeId);
      this.#checkOpen();
      this.state.commit({ modeId });
    });
    this.modeChanges = change.catch(() => {});
    return change;
  }

  /** Ends its turns and its processes, for good. */
  async stop(end?: TurnEnd): Promise<void> {
    this.#isClosing = true;
    await Promise.all([this.cancel(end), this.slot.end()]);
  }

  prompt(
    turnId: string,
    input: TurnInput,
    program: Program,
    { session, provider }: Started,
  ): Promise<TurnEnd> {
    const log = this.#engine.context.events.log("agent", this.record.id);
    const recap = program.knowsHistory || provider.driver === "command" ? "" : recapBefore(log, turnId);
    program.knowsHistory = true;
    this.#learn({ resumeId: program.facts.resumeId });
    const placeholders = { cwd: this.record.cwd, ...input.placeholders };
    return session.prompt({ ...input, text: recap + input.text, placeholders });
  }

  ask(request: Parameters<DriverContext["ask"]>[0], signal?: AbortSignal): Promise<PermissionResponse> {
    return this.permissions.ask(this.#turn, { ...request, provider: this.record.provider }, signal);
  }

  onEvent(event: DriverEvent): void {
    if (event.type === "session") this.#learn(event);
    else if (event.type === "unasked_turn") this.#adopt(event.result);
    else this.#turn?.hear(event);
  }

  #takeNext(): void {
    this.#turn = this.#queue.shift();
    if (this.#turn) {
      this.slot.hold();
      this.#take(this.#turn).catch((error: unknown) =>
        this.#engine.context.log.error("A turn broke off.", error),
      );
    } else {
      this.slot.rest();
      this.#engine.store.working.delete(this.record.id);
    }
  }

  async #take(turn: Turn): Promise<void> {
    turn.attempt(() => turn.log.begin(turn.request.message));
    // The log now has this turn, which is how recovery tells that it has left the queue.
    this.state.remember({ queued: queuedOf(this.#queue) });
    let endWatch: (() => void) | undefined;
    turn.attempt(() => {
      endWatch = watchConfig(this.#engine.context, this.record);
    });
    const end = await play(this.#engine, this, turn);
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
  #learn({ resumeId, model, models, modeId, modes }: Facts): void {
    if (models) this.#engine.catalog.note(this.record.provider, { models });
    const facts = {
      resumeId: this.slot.current?.knowsHistory ? resumeId : undefined,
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

  #adopt(result: Promise<TurnEnd>): void {
    const ended = result.catch(failure);
    try {
      // Between a run's turns its result has been taken, so nothing may write to the sandbox.
      if (this.record.sandboxed && !this.#turn) throw new Error("Its run is not at work.");
      this.send({ result: ended }, true);
    } catch (error) {
      this.#engine.context.log.info(
        `Agent ${this.record.id} began a turn by itself, and was stopped.`,
        messageOf(error),
      );
      void this.slot.end();
    }
  }

  #checkOpen(): void {
    if (this.#isClosing)
      throw new ClickSmithError("AGENT_NOT_FOUND", `Agent ${this.record.id} is being closed.`);
  }
}
