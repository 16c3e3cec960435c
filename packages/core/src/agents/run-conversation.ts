import type { Agent } from "./agent.js";
import type { Engine } from "./engine.js";
import type { Roster } from "./roster.js";
import type { RunAgent, RunAgentSpec, RunTurn } from "./run-agent.js";
import { type AgentRecord, newRecord } from "./store/record.js";
import { failure, type TurnOutcome } from "./turns/turn.js";

/** Lets a run drive an ordinary agent. */
export class RunConversation implements RunAgent {
  readonly #engine: Engine;
  readonly #roster: Roster;
  readonly #spec: RunAgentSpec;
  #agent: Agent | undefined;

  constructor(engine: Engine, roster: Roster, spec: RunAgentSpec) {
    this.#engine = engine;
    this.#roster = roster;
    this.#spec = spec;
  }

  async warm(): Promise<void> {
    try {
      await (await this.#open()).start();
    } catch (error) {
      // The first turn starts it again, and reports what is wrong.
      this.#engine.context.log.debug("An agent could not be started ahead of its turn.", error);
    }
  }

  async turn({ prompt, signal, onOutput, prepare }: RunTurn): Promise<TurnOutcome> {
    let agent: Agent | undefined;
    const cancel = (): void => {
      for (const member of agent ? this.#familyOf(agent) : []) void member.cancel();
    };
    try {
      agent = await this.#open();
      if (signal.aborted) return { status: "canceled", lastMessage: "" };
      if (!agent.state.isPublic) this.#roster.publish(agent);
      signal.addEventListener("abort", cancel);
      const outcome = await agent.send({ message: { text: prompt }, input: prepare, onOutput }).done.promise;
      await this.#settle(agent, () => (outcome.status !== "completed" || signal.aborted) && cancel());
      return signal.aborted && outcome.status === "completed"
        ? { status: "canceled", lastMessage: outcome.lastMessage }
        : outcome;
    } catch (error) {
      return { ...failure(error), lastMessage: "" };
    } finally {
      signal.removeEventListener("abort", cancel);
    }
  }

  release(): Promise<void> {
    return this.#roster.exclusive(this.#spec.id, async () => {
      if (this.#agent) await this.#roster.close(this.#agent);
    });
  }

  /** Children write to the sandbox too, so the turn lasts until the last of them rests. */
  async #settle(agent: Agent, beforeWaiting: () => unknown): Promise<void> {
    for (;;) {
      const working = this.#familyOf(agent).find(({ state }) => state.isWorking);
      if (!working) return;
      beforeWaiting();
      await working.state.until(({ status }) => status !== "running");
    }
  }

  #familyOf(agent: Agent): Agent[] {
    return [agent, ...this.#roster.descendantsOf(agent.record.id)];
  }

  #open(): Promise<Agent> {
    const { id, jail, provider, env, readable } = this.#spec;
    return this.#roster.exclusive(id, async () => {
      if (this.#agent && !this.#agent.isClosing) return this.#agent;
      const earlier = this.#roster.find(id);
      if (earlier) await this.#roster.close(earlier);
      this.#agent = this.#roster.draft(this.#record(), { jail, provider, env, readable });
      return this.#agent;
    });
  }

  #record(): AgentRecord {
    const { id, runId, cwd, provider, model, modeId, mcpServers } = this.#spec;
    const fields = { id, runId, cwd, provider: provider.id, model, sandboxed: true, mcpServers };
    const stored = this.#engine.store.readOrSkip(id);
    if (stored?.provider !== provider.id) return newRecord({ ...fields, modeId });
    return {
      ...stored,
      ...fields,
      // Within one run, a mode that the user has set since outlasts the one that it was submitted with.
      modeId: stored.runId === runId ? stored.modeId : (modeId ?? stored.modeId),
      ...(stored.cwd !== cwd && { resumeId: undefined, grants: [] }),
    };
  }
}
