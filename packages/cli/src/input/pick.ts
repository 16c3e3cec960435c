import { ClickSmithError, type DaemonClient } from "@clicksmith/client";
import type { ErrorCode, PersistedAgent, Run } from "@clicksmith/protocol";
import { isOpen } from "@clicksmith/protocol/lite";
import { UsageError } from "../command.js";

export const RUN_HELP = "A run's id, or the start of one (default: the newest run)";
export const AGENT_HELP = "An agent's id, or the start of one";
export const AGENT_OR_NEWEST_HELP = `${AGENT_HELP} (default: the newest agent)`;

const MAX_NAMED = 5;

interface Kind {
  noun: string;
  code: ErrorCode;
  /** The command that lists them. */
  listing: string;
}

export async function pickRun(client: DaemonClient, prefix: string | undefined): Promise<Run> {
  const runs =
    prefix === undefined
      ? await newestOwn(client)
      : (await client.listRuns({ prefix, limit: MAX_NAMED })).runs;
  return pick(runs, ({ runId }) => runId, prefix, { noun: "run", code: "RUN_NOT_FOUND", listing: "ls" });
}

/** For a command that ends a run. A user who has just read a branch may mean that one, so they must say. */
export async function pickRunToEnd(client: DaemonClient, prefix: string | undefined): Promise<Run> {
  const [newest] = prefix === undefined ? (await client.listRuns({ limit: 1 })).runs : [];
  if (newest && isOnlyRead(newest) && isOpen(newest.status))
    throw new UsageError(
      `The newest run, ${newest.runId}, is a branch that you have only read. Name the run that you mean: see \`clicksmith ls\`.`,
    );
  return pickRun(client, prefix);
}

/** Reading a stranger's branch makes a run of it, which must not be what a bare `apply` or `preview` then takes. */
async function newestOwn(client: DaemonClient, cursor?: string): Promise<Run[]> {
  const { runs, nextCursor } = await client.listRuns({ cursor, limit: 1 });
  const own = runs.filter((run) => !isOnlyRead(run));
  return own.length > 0 || nextCursor === undefined ? own : newestOwn(client, nextCursor);
}

/** An import that the user has not allowed, followed up or applied. */
export function isOnlyRead({ imported, turns, appliedTurn }: Run): boolean {
  return imported?.isAllowed === false && appliedTurn === undefined && turns.every((turn) => turn.imported);
}

/** With no prefix, the newest open agent. A closed one has to be named. */
export async function pickAgent(
  client: DaemonClient,
  prefix: string | undefined,
): Promise<Pick<PersistedAgent, "id" | "persistence">> {
  const [open, stored] = await Promise.all([
    client.listAgents(),
    prefix === undefined ? [] : client.listPersistedAgents(),
  ]);
  const agents = new Map([...open, ...stored].map((agent) => [agent.id, agent]));
  return pick([...agents.values()], ({ id }) => id, prefix, {
    noun: "agent",
    code: "AGENT_NOT_FOUND",
    listing: "agent ls --all",
  });
}

/** The one item whose id starts with `prefix`, or the first if there is no prefix. */
export function pick<Item>(
  items: Item[],
  idOf: (item: Item) => string,
  prefix: string | undefined,
  { noun, code, listing }: Kind,
): Item {
  // An unset shell variable must not mean "the newest".
  if (prefix === "") throw new UsageError(`The ${noun}'s id is empty.`);
  const exact = items.find((item) => idOf(item) === prefix);
  const matches =
    prefix === undefined ? items.slice(0, 1) : items.filter((item) => idOf(item).startsWith(prefix));
  const found = exact ?? (matches.length === 1 ? matches[0] : undefined);
  if (found) return found;
  if (matches.length > 1) {
    const ids = matches.slice(0, MAX_NAMED).map(idOf).join(", ");
    throw new ClickSmithError(
      "BAD_REQUEST",
      `${JSON.stringify(prefix)} fits more than one ${noun}: ${ids}. Type more of the id.`,
    );
  }
  const which = prefix === undefined ? "here" : `whose id starts with ${JSON.stringify(prefix)}`;
  throw new ClickSmithError(code, `There is no ${noun} ${which}. See \`clicksmith ${listing}\`.`);
}
