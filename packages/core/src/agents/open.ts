import path from "node:path";
import { type AgentConfig, ClickSmithError, type Parsed } from "@clicksmith/protocol";
import type { Call } from "../util/call.js";
import { newId } from "../util/ids.js";
import type { Agent } from "./agent.js";
import type { Engine } from "./engine.js";
import { checkChild, checkChildMode, reinIn, reinInChildren } from "./family.js";
import { askToTrust } from "./permissions/trust.js";
import { checkFolder, checkModeAmong } from "./program/checks.js";
import { sortMcpServers } from "./program/mcp-servers.js";
import type { Roster } from "./roster.js";
import { type AgentRecord, newRecord } from "./store/record.js";

export async function openNew(
  engine: Engine,
  roster: Roster,
  config: AgentConfig,
  { caller, signal }: Call,
): Promise<Agent> {
  const { context } = engine;
  const parent = caller.role === "agent" ? roster.get(caller.agentId) : undefined;
  const { provider, title, model, modeId } = config;
  const cwd = path.resolve(parent?.record.cwd ?? context.config.root, config.cwd);
  checkFolder(cwd);
  const record = newRecord({
    id: newId(),
    provider,
    cwd,
    title,
    model,
    modeId,
    ...sortMcpServers(context, config.mcpServers),
  });
  if (!parent) return start(roster, roster.draft(record));

  const { id, ancestors, sandboxed, controlServers } = parent.record;
  const child = { ...record, ancestors: [id, ...ancestors], sandboxed, controlServers };
  if (modeId !== undefined) await checkChildMode(engine, parent.record, child);
  await askToTrust(engine, parent, child, roster.recordOf(ancestors.at(-1) ?? id), signal);
  if (parent.isClosing) throw new ClickSmithError("AGENT_NOT_FOUND", `Agent ${id} is being closed.`);
  checkChild(roster, parent, child);
  const agent = roster.draft(child, parent.placement && { jail: parent.placement.jail });
  // An ACP agent names its modes only once it runs.
  return start(roster, agent, () => reinIn(engine, parent.record, agent));
}

export async function openStored(
  engine: Engine,
  roster: Roster,
  { handle, overrides = {} }: Parsed<"resumeAgent">,
): Promise<Agent> {
  const open = roster.find(handle.sessionId);
  const stored = open?.record ?? engine.store.read(handle.sessionId);
  if (stored?.provider !== handle.provider) {
    throw new ClickSmithError(
      "HANDLE_NOT_FOUND",
      `No conversation ${JSON.stringify(handle.sessionId)} of provider ${JSON.stringify(handle.provider)} is stored. Take a handle from the list of persisted agents.`,
    );
  }
  if (stored.sandboxed) throw inRun(stored);
  if (open && !open.isClosing && Object.values(overrides).every((value) => value === undefined)) return open;
  if (open?.state.isWorking && !open.isClosing) {
    throw new ClickSmithError(
      "BAD_REQUEST",
      `Agent ${stored.id} is at work. Wait for it or cancel it, then change it.`,
    );
  }

  const record = await override(engine, stored, overrides);
  if (open) await roster.closeAlone(open);
  const agent = await start(roster, roster.draft(record));
  if (record.modeId !== stored.modeId || record.cwd !== stored.cwd)
    await reinInChildren(engine, roster, agent.record);
  return agent;
}

export function inRun({ id, runId }: AgentRecord): ClickSmithError {
  return new ClickSmithError(
    "AGENT_IN_RUN",
    `Agent ${id} belongs to ${runId ? `run ${runId}` : "a run"}. Use the run's follow-up or discard.`,
  );
}

async function start(roster: Roster, agent: Agent, adjust?: () => Promise<void>): Promise<Agent> {
  try {
    await agent.start();
    await adjust?.();
    roster.publish(agent);
    return agent;
  } catch (error) {
    await roster.closeAlone(agent);
    throw error;
  }
}

async function override(
  { context }: Engine,
  stored: AgentRecord,
  overrides: Partial<AgentConfig>,
): Promise<AgentRecord> {
  const { title = stored.title, model = stored.model, modeId = stored.modeId, mcpServers } = overrides;
  const cwd = path.resolve(context.config.root, overrides.cwd ?? stored.cwd);
  checkFolder(cwd);
  checkModeAmong(stored.provider, stored.modes, overrides.modeId);
  const record = {
    ...stored,
    title,
    model,
    modeId,
    cwd,
    ...(mcpServers && sortMcpServers(context, mcpServers)),
  };
  if (cwd === stored.cwd) return record;
  // Grants were given for the old folder, and an ACP agent that loads its session may go on working there.
  const { driver } = (await context.settings.current()).providers.pick(stored.provider);
  return { ...record, grants: [], resumeId: driver === "acp" ? undefined : stored.resumeId };
}
