// What the user sees in the app is what `apply` and `follow-up` take.
import type { DaemonClient } from "@clicksmith/client";
import type { Kept, Run } from "@clicksmith/protocol";
import type { Terminal } from "../terminal/terminal.js";

/** With nothing set, the whole of the latest turn. */
type Choice = Kept & { turn?: number };

/** The turn and the part that the options name, or else those of the preview. A named turn is not cut by the preview. */
export async function chosenOrPreviewed(
  client: DaemonClient,
  run: Run,
  named: Choice,
  terminal: Terminal,
): Promise<Choice> {
  const shown = named.turn === undefined && (await previewedChoice(client, run.runId));
  if (!shown) return named;
  const latest = run.turns.at(-1)?.turn;
  // Naming the latest turn would pass over edits made by hand since.
  const turn = shown.turn === latest ? undefined : shown.turn;
  const takesPart = isPart(shown) && !isPart(named);
  if (turn !== undefined || takesPart)
    terminal.note(`Taking ${takesPart ? "part of " : ""}turn ${turn ?? latest}, as the preview shows.`);
  return { ...(takesPart ? shown : named), turn };
}

/** Lets a preview of one turn or part go on to a follow-up's result, or a later `apply` would leave that out. */
export async function previewLatest(client: DaemonClient, runId: string): Promise<void> {
  if (await previewedChoice(client, runId))
    await client.startPreview(runId).catch(() => client.stopPreview());
}

/** Undefined unless the app shows this run, and keeps to one turn or part of it. */
async function previewedChoice(client: DaemonClient, runId: string): Promise<Choice | undefined> {
  const { preview, pinnedTurn } = await client.getPreview();
  if (preview?.runId !== runId || (pinnedTurn === undefined && !isPart(preview))) return undefined;
  return { turn: pinnedTurn && preview.turn, files: preview.files, hunks: preview.hunks };
}

function isPart({ files, hunks }: Kept): boolean {
  return files !== undefined || hunks !== undefined;
}
