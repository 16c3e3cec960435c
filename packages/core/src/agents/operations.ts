import { type agentOperations, ClickSmithError, type Parsed } from "@clicksmith/protocol";
import type { EventBus } from "../storage/event-bus.js";
import type { Call, Handlers, OperationResult } from "../util/call.js";
import { type ChildModes, mayManage } from "./children.js";
import { type AgentOpener, inRun } from "./open.js";
import { checkModeAmong } from "./program/checks.js";
import type { AgentRegistry } from "./registry.js";
import type { AgentStore } from "./store/agent-store.js";
import { type AgentRecord, persistedOf } from "./store/record.js";

const PAGE_BYTES = 512 * 1024;

/** The operations on conversations. */
export class AgentOperations implements Handlers<typeof agentOperations> {
  readonly #store: AgentStore;
  readonly #registry: AgentRegistry;
  readonly #opener: AgentOpener;
  readonly #childModes: ChildModes;
  readonly #events: EventBus;

  constructor(
    store: AgentStore,
    registry: AgentRegistry,
    opener: AgentOpener,
    childModes: ChildModes,
    events: EventBus,
  ) {
    this.#store = store;
    this.#registry = registry;
    this.#opener = opener;
    this.#childModes = childModes;
    this.#events = events;
  }

  async createAgent(
    { config, initialPrompt: text, requestId }: Parsed<"createAgent">,
    call: Call,
  ): Promise<OperationResult<"createAgent">> {
    const agent = await this.#opener.openNew(config, call);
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
  ): OperationResult<"sendMessage"> | Promise<OperationResult<"sendMessage">> {
    const { caller, signal } = call;
    const record = this.#recordOf(input.agentId, call);
    // A run waits for what its agent asks of a child, and would not wait for the user's message.
    if (record.runId || (record.sandboxed && caller.role !== "agent")) throw inRun(record);
    if (caller.role !== "agent") return this.#send(input);
    // The message may start the child's program anew, on settings that were written since.
    const sender = this.#registry.get(caller.agentId);
    return this.#opener.askToTrust(sender, record, record, signal).then(() => this.#send(input));
  }

  #send({
    agentId,
    text,
    messageId,
    images = [],
    whenBusy,
  }: Parsed<"sendMessage">): OperationResult<"sendMessage"> {
    const agent = this.#registry.get(agentId);
    const [, earlier] = agent.record.messageIds.find(([id]) => id === messageId) ?? [];
    if (earlier) return { turnId: earlier };
    const interrupts = whenBusy === "interrupt" && agent.state.isWorking;
    const turn = agent.send({ message: { text, messageId }, input: { text, images } }, interrupts);
    if (interrupts) agent.interrupt();
    return { turnId: turn.id };
  }

  async cancelAgent({ agentId }: Parsed<"cancelAgent">, call: Call): Promise<OperationResult<"cancelAgent">> {
    this.#recordOf(agentId, call);
    const agent = this.#registry.find(agentId);
    await agent?.cancel();
    return agent?.state.snapshot() ?? this.#registry.snapshotOf(agentId);
  }

  deleteAgent(
    { agentId, purge }: Parsed<"deleteAgent">,
    call: Call,
  ): Promise<OperationResult<"deleteAgent">> {
    return this.#registry.exclusive(agentId, async () => {
      const agent = this.#registry.find(agentId);
      // The user can purge a conversation whose record is damaged.
      if (!purge || call.caller.role === "agent" || !this.#store.has(agentId)) this.#recordOf(agentId, call);
      if (agent?.record.runId) throw inRun(agent.record);
      const closed = agent ? this.#registry.descendantsOf(agentId).filter(({ state }) => state.isPublic) : [];
      if (agent) await this.#registry.close(agent);
      if (purge) this.#store.purge(agentId);
      for (const id of [...closed.map(({ record }) => record.id), agentId]) {
        this.#events.announce({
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
  ): Promise<OperationResult<"setAgentMode">> {
    const { provider, modes, ancestors, cwd } = this.#recordOf(agentId, call);
    const agent = this.#registry.get(agentId);
    if (call.caller.role === "agent") {
      checkModeAmong(provider, modes, modeId);
      for (const id of new Set([call.caller.agentId, ...ancestors.slice(0, 1)])) {
        await this.#childModes.check(this.#registry.recordOf(id), { provider, modeId, cwd });
      }
    }
    await agent.setMode(modeId);
    await this.#childModes.restrictDescendants(agent.record);
    return agent.state.snapshot();
  }

  respondToPermission(
    { agentId, requestId, response }: Parsed<"respondToPermission">,
    call: Call,
  ): OperationResult<"respondToPermission"> {
    this.#recordOf(agentId, call);
    if (call.caller.role === "agent" && response.behavior === "allow") {
      throw new ClickSmithError(
        "FORBIDDEN",
        "An agent can deny a permission but not allow one. Ask the user to answer it.",
      );
    }
    this.#registry.get(agentId).permissions.respond(requestId, response);
    return {};
  }

  listAgents({ provider, limit }: Parsed<"listAgents">, { caller }: Call): OperationResult<"listAgents"> {
    const agents = this.#registry
      .all()
      .filter(
        ({ state, record }) =>
          state.isPublic && mayManage(caller, record) && (provider ?? record.provider) === record.provider,
      )
      .reverse()
      .sort((a, b) => Date.parse(b.record.createdAt) - Date.parse(a.record.createdAt));
    return { agents: agents.slice(0, limit).map(({ state }) => state.snapshot()) };
  }

  getAgent({ agentId }: Parsed<"getAgent">, call: Call): OperationResult<"getAgent"> {
    this.#recordOf(agentId, call);
    return this.#registry.snapshotOf(agentId);
  }

  async listPersistedAgents({
    provider,
    limit,
  }: Parsed<"listPersistedAgents">): Promise<OperationResult<"listPersistedAgents">> {
    const agents = [];
    for await (const record of this.#store.all()) {
      if (!record.sandboxed && (provider ?? record.provider) === record.provider)
        agents.push(persistedOf(record));
    }
    agents.sort((a, b) => Date.parse(b.lastActivityAt) - Date.parse(a.lastActivityAt));
    return { agents: agents.slice(0, limit) };
  }

  resumeAgent(input: Parsed<"resumeAgent">): Promise<OperationResult<"resumeAgent">> {
    return this.#registry.exclusive(input.handle.sessionId, async () =>
      (await this.#opener.openStored(input)).state.snapshot(),
    );
  }

  async waitForAgent(
    { agentId, until }: Parsed<"waitForAgent">,
    call: Call,
  ): Promise<OperationResult<"waitForAgent">> {
    // An agent that is being opened or closed is waited for as it is after that.
    const stored = await this.#registry.exclusive(agentId, async () => this.#recordOf(agentId, call));
    const open = this.#registry.find(agentId);
    const agent =
      (await open?.state.until(
        ({ status, pendingPermissions }) =>
          status !== "running" || (until !== "idle" && pendingPermissions.length > 0),
        call.signal,
      )) ?? this.#registry.snapshotOf(agentId);
    const [permission] = agent.pendingPermissions;
    if (permission) return { agent, permission };
    if (until !== "permission") return { agent, lastMessage: (open?.record ?? stored).lastMessage };
    const cause = agent.lastError ? ` Its last turn failed: ${agent.lastError}` : "";
    throw new ClickSmithError(
      "NO_PERMISSION_ASKED",
      `Agent ${agentId} has dealt with every message, and asks for no permission.${cause}`,
    );
  }

  fetchTimeline(
    { agentId, after, last }: Parsed<"fetchTimeline">,
    call: Call,
  ): OperationResult<"fetchTimeline"> {
    this.#recordOf(agentId, call);
    const log = this.#events.log("agent", agentId);
    const { entries, hasMore } = log.read(
      last === undefined ? after : Math.max(after, log.lastSeq - last),
      PAGE_BYTES,
    );
    return { events: entries.map(({ event }) => event), hasMore };
  }

  #recordOf(agentId: string, { caller }: Call): AgentRecord {
    const record = this.#registry.recordOf(agentId);
    if (mayManage(caller, record)) return record;
    throw new ClickSmithError(
      "FORBIDDEN",
      `Agent ${agentId} is not one that you started. An agent manages only its descendants.`,
    );
  }
}
