import type { Caller, DaemonConfig } from "@clicksmith/core";
import {
  type AgentSnapshot,
  ClickSmithError,
  type Input,
  type OperationName,
  type Output,
} from "@clicksmith/protocol";

/** MCP clients commonly give up on a call after 60 s. */
export const MAX_WAIT_SECONDS = 45;

/** What the tools need of a `DaemonService`. */
export interface Service {
  config: Pick<DaemonConfig, "version">;
  call<N extends OperationName>(
    name: N,
    input: Input<N>,
    call: { caller: Caller; signal?: AbortSignal },
  ): Promise<Output<N, unknown>>;
}

/** Calls the daemon for one request, with its caller's rights. */
export class AgentControl {
  readonly #service: Service;
  readonly #caller: Caller;
  readonly #disconnected: AbortSignal;
  readonly #began = performance.now();

  constructor(service: Service, caller: Caller, disconnected: AbortSignal) {
    this.#service = service;
    this.#caller = caller;
    this.#disconnected = disconnected;
  }

  call<N extends OperationName>(
    name: N,
    input: Input<N>,
    signal = this.#disconnected,
  ): Promise<Output<N, unknown>> {
    return this.#service.call(name, input, { caller: this.#caller, signal });
  }

  /** The calling agent's own provider, or else the daemon's default. */
  async defaultProvider(): Promise<string> {
    if (this.#caller.role === "agent") {
      // An agent's credential covers only its descendants, so it cannot read the agent itself.
      const asOwner = { caller: { role: "owner" } } as const;
      return (await this.#service.call("getAgent", { agentId: this.#caller.agentId }, asOwner)).provider;
    }
    const found = (await this.call("listProviders", {})).providers.find((provider) => provider.default);
    if (found) return found.id;
    throw new ClickSmithError("NO_AGENT", "No coding agent is installed. Install one, or name an agentType.");
  }

  /** An agent's state now, with its answer if it is done. */
  async status(agentId: string): Promise<object> {
    const agent = await this.call("getAgent", { agentId });
    return agent.status === "running" ? summaryOf(agent) : this.wait(agentId);
  }

  /** Its state once it is done or asks for something, or when `seconds` have passed since the request began. */
  async wait(
    agentId: string,
    until: "either" | "idle" = "either",
    seconds = MAX_WAIT_SECONDS,
  ): Promise<object> {
    const expired = new AbortController();
    const timer = setTimeout(
      () => expired.abort(),
      Math.max(0, seconds * 1000 - (performance.now() - this.#began)),
    );
    try {
      const signal = AbortSignal.any([this.#disconnected, expired.signal]);
      const { agent, lastMessage } = await this.call("waitForAgent", { agentId, until }, signal);
      return { ...summaryOf(agent), lastMessage };
    } catch (error) {
      if (!expired.signal.aborted) throw error;
      return summaryOf(await this.call("getAgent", { agentId }));
    } finally {
      clearTimeout(timer);
    }
  }
}

export function summaryOf(agent: AgentSnapshot): object {
  const { id, title, provider, cwd, status, currentModeId, pendingPermissions, lastError, parentAgentId } =
    agent;
  const availableModes = agent.availableModes.map((mode) => mode.id);
  return {
    agentId: id,
    title,
    provider,
    cwd,
    status,
    currentModeId,
    availableModes,
    pendingPermissions,
    lastError,
    parentAgentId,
    note: noteOn(agent),
  };
}

function noteOn({ status, pendingPermissions }: AgentSnapshot): string | undefined {
  if (pendingPermissions.length > 0) {
    return 'It waits for the user to answer a permission. Deny that, or call wait_for_agent with until "idle".';
  }
  return status === "running" ? "It is still running. Call wait_for_agent for its answer." : undefined;
}
