import {
  type agentOperations,
  type Choice,
  ClickSmithError,
  type Confinement,
  messageOf,
  type Parsed,
} from "@clicksmith/protocol";
import pLimit from "p-limit";
import type { Provider } from "../config/providers.js";
import type { Context } from "../context.js";
import type { Call, Handlers, Result } from "../util/call.js";
import { loadDriver } from "./drivers/registry.js";
import { type Engine, PATIENCE, type Patience } from "./engine.js";
import { checkChildMode, isInCharge, reinInChildren } from "./family.js";
import { inRun, openNew, openStored } from "./open.js";
import { askToTrust } from "./permissions/trust.js";
import { checkModeAmong } from "./program/checks.js";
import { Roster } from "./roster.js";
import type { RunAgent, RunAgentSpec, RunAgents } from "./run-agent.js";
import { RunConversation } from "./run-conversation.js";
import { AgentStore } from "./store/agent-store.js";
import { Catalog } from "./store/catalog.js";
import { type AgentRecord, persistedOf } from "./store/record.js";
import { recoverTurns } from "./turns/recover.js";

const PAGE_BYTES = 512 * 1024;

/** A daemon's conversations: the operations on them, and the agents of its runs. */
export class Agents implements Handlers<typeof agentOperations>, RunAgents {
  readonly #engine: Engine;
  readonly #roster: Roster;

  constructor(context: Context, patience: Partial<Patience> = {}) {
    this.#engine = {
      context,
      store: new AgentStore(context),
      catalog: new Catalog(context),
      patience: { ...PATIENCE, ...patience },
      firstStarts: pLimit(1),
    };
    this.#roster = new Roster(this.#engine);
  }

  async init(): Promise<void> {
    for (const id of this.#engine.store.working.list()) {
      try {
        recoverTurns(this.#engine, id);
      } catch (error) {
        this.#engine.context.log.error(`Agent ${id} could not be recovered. ${messageOf(error)}`);
      }
    }
    this.#roster.init();
  }

  close(): Promise<void> {
    return this.#roster.stopAll();
  }

  has(agentId: string): boolean {
    return this.#engine.store.has(agentId);
  }

  /** Every stored conversation. */
  ids(): string[] {
    return this.#engine.store.ids();
  }

  /** As the provider last announced them. */
  modelsOf(providerId: string): Choice[] | undefined {
    return this.#engine.catalog.of(providerId).models;
  }

  forRun(spec: RunAgentSpec): RunAgent {
    return new RunConversation(this.#engine, this.#roster, spec);
  }

  async confinementOf(provider: Provider): Promise<Confinement> {
    if (await this.#engine.context.launcher.confines()) return "bubblewrap";
    return (await loadDriver(provider.driver)).hasVendorSandbox?.(provider) ? "vendor" : "none";
  }

  async checkMode(provider: Provider, modeId: string | undefined): Promise<void> {
    // An ACP agent names its modes only once it runs.
    if (modeId === undefined || provider.driver === "acp") return;
    checkModeAmong(provider.id, (await loadDriver(provider.driver)).modes?.available ?? [], modeId);
  }

  async createAgent(
    { config, initialPrompt: text, requestId }: Parsed<"createAgent">,
    call: Call,
  ): Promise<Result<"createAgent">> {
    const agent = await openNew(this.#engine, this.#roster, config, call);
    if (requestId !== undefined) {
      agent.state.announce({
        type: "status",
        payload: { status: "agent_created", agentId: agent.record.id, requestId },
      });
    }
    if (text?.trim()) agent.send({ message: { text }, input: { text, images: [] } });
    return agent.state.snapshot();
  }

  sendMessage(
    input: Parsed<"sendMessage">,
    call: Call,
  ): Result<"sendMessage"> | Promise<Result<"sendMessage">> {
    const { caller, signal } = call;
    const record = this.#recordOf(input.agentId, call);
    // A run waits for what its agent asks of a child, and would not wait for the user's message.
    if (record.runId || (record.sandboxed && caller.role !== "agent")) throw inRun(record);
    if (caller.role !== "agent") return this.#send(input);
    // The message may start the child's program anew, on settings that were written since.
    const sender = this.#roster.get(caller.agentId);
    return askToTrust(this.#engine, sender, record, record, signal).then(() => this.#send(input));
  }

  #send({ agentId, text, messageId, images = [], whenBusy }: Parsed<"sendMessage">): Result<"sendMessage"> {
    const agent = this.#roster.get(agentId);
    const [, earlier] = agent.record.messageIds.find(([id]) => id === messageId) ?? [];
    if (earlier) return { turnId: earlier };
    const interrupts = whenBusy === "interrupt" && agent.state.isWorking;
    const turn = agent.send({ message: { text, messageId }, input: { text, images } }, interrupts);
    if (interrupts) agent.interrupt();
    return { turnId: turn.id };
  }

  async cancelAgent({ agentId }: Parsed<"cancelAgent">, call: Call): Promise<Result<"cancelAgent">> {
    this.#recordOf(agentId, call);
    const agent = this.#roster.find(agentId);
    await agent?.cancel();
    return agent?.state.snapshot() ?? this.#roster.snapshotOf(agentId);
  }

  deleteAgent({ agentId, purge }: Parsed<"deleteAgent">, call: Call): Promise<Result<"deleteAgent">> {
    const { context, store } = this.#engine;
    return this.#roster.exclusive(agentId, async () => {
      const agent = this.#roster.find(agentId);
      // The user can purge a conversation whose record is damaged.
      if (!purge || call.caller.role === "agent" || !store.has(agentId)) this.#recordOf(agentId, call);
      if (agent?.record.runId) throw inRun(agent.record);
      const closed = agent ? this.#roster.descendantsOf(agentId).filter(({ state }) => state.isPublic) : [];
      if (agent) await this.#roster.close(agent);
      if (purge) store.purge(agentId);
      for (const id of [...closed.map(({ record }) => record.id), agentId]) {
        context.events.announce({
          type: "agent",
          agentId: id,
          message: { type: "agent_deleted", payload: { agentId: id } },
        });
      }
      return {};
    });
  }

  async setAgentMode(
    { agentId, modeId }: Parsed<"setAgentMode">,
    call: Call,
  ): Promise<Result<"setAgentMode">> {
    const { provider, modes, ancestors, cwd } = this.#recordOf(agentId, call);
    const agent = this.#roster.get(agentId);
    if (call.caller.role === "agent") {
      checkModeAmong(provider, modes, modeId);
      for (const id of new Set([call.caller.agentId, ...ancestors.slice(0, 1)])) {
        await checkChildMode(this.#engine, this.#roster.recordOf(id), { provider, modeId, cwd });
      }
    }
    await agent.setMode(modeId);
    await reinInChildren(this.#engine, this.#roster, agent.record);
    return agent.state.snapshot();
  }

  respondToPermission(
    { agentId, requestId, response }: Parsed<"respondToPermission">,
    call: Call,
  ): Result<"respondToPermission"> {
    this.#recordOf(agentId, call);
    if (call.caller.role === "agent" && response.behavior === "allow") {
      throw new ClickSmithError(
        "FORBIDDEN",
        "An agent can deny a permission but not allow one. Ask the user to answer it.",
      );
    }
    this.#roster.get(agentId).permissions.respond(requestId, response);
    return {};
  }

  listAgents({ provider, limit }: Parsed<"listAgents">, { caller }: Call): Result<"listAgents"> {
    const agents = this.#roster
      .all()
      .filter(
        ({ state, record }) =>
          state.isPublic && isInCharge(caller, record) && (provider ?? record.provider) === record.provider,
      )
      .reverse()
      .sort((a, b) => Date.parse(b.record.createdAt) - Date.parse(a.record.createdAt));
    return { agents: agents.slice(0, limit).map(({ state }) => state.snapshot()) };
  }

  getAgent({ agentId }: Parsed<"getAgent">, call: Call): Result<"getAgent"> {
    this.#recordOf(agentId, call);
    return this.#roster.snapshotOf(agentId);
  }

  async listPersistedAgents({
    provider,
    limit,
  }: Parsed<"listPersistedAgents">): Promise<Result<"listPersistedAgents">> {
    const agents = [];
    for await (const record of this.#engine.store.all()) {
      if (!record.sandboxed && (provider ?? record.provider) === record.provider)
        agents.push(persistedOf(record));
    }
    agents.sort((a, b) => Date.parse(b.lastActivityAt) - Date.parse(a.lastActivityAt));
    return { agents: agents.slice(0, limit) };
  }

  resumeAgent(input: Parsed<"resumeAgent">): Promise<Result<"resumeAgent">> {
    return this.#roster.exclusive(input.handle.sessionId, async () =>
      (await openStored(this.#engine, this.#roster, input)).state.snapshot(),
    );
  }

  async waitForAgent(
    { agentId, until }: Parsed<"waitForAgent">,
    call: Call,
  ): Promise<Result<"waitForAgent">> {
    // An agent that is being opened or closed is waited for as it is after that.
    const stored = await this.#roster.exclusive(agentId, async () => this.#recordOf(agentId, call));
    const open = this.#roster.find(agentId);
    const agent =
      (await open?.state.until(
        ({ status, pendingPermissions }) =>
          status !== "running" || (until !== "idle" && pendingPermissions.length > 0),
        call.signal,
      )) ?? this.#roster.snapshotOf(agentId);
    const [permission] = agent.pendingPermissions;
    if (permission) return { agent, permission };
    if (until !== "permission") return { agent, lastMessage: (open?.record ?? stored).lastMessage };
    const cause = agent.lastError ? ` Its last turn failed: ${agent.lastError}` : "";
    throw new ClickSmithError(
      "NO_PERMISSION_ASKED",
      `Agent ${agentId} has dealt with every message, and asks for no permission.${cause}`,
    );
  }

  fetchTimeline({ agentId, after, last }: Parsed<"fetchTimeline">, call: Call): Result<"fetchTimeline"> {
    this.#recordOf(agentId, call);
    const log = this.#engine.context.events.log("agent", agentId);
    const { entries, hasMore } = log.read(
      last === undefined ? after : Math.max(after, log.lastSeq - last),
      PAGE_BYTES,
    );
    return { events: entries.map(({ event }) => event), hasMore };
  }

  #recordOf(agentId: string, { caller }: Call): AgentRecord {
    const record = this.#roster.recordOf(agentId);
    if (isInCharge(caller, record)) return record;
    throw new ClickSmithError(
      "FORBIDDEN",
      `Agent ${agentId} is not one that you started. An agent manages only its descendants.`,
    );
  }
}
