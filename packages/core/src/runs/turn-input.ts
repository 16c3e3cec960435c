import { isDeepStrictEqual } from "node:util";
import { replaceFile } from "@clicksmith/discovery";
import type { Bundle, Image } from "@clicksmith/protocol";
import type { TurnInput } from "../agents/drivers/driver.js";
import type { AcceptedTurn } from "../agents/run-agent.js";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { Provider } from "../config/providers.js";
import { type AnchoredMark, placeMark } from "../marks/marks.js";
import { quotableFiles, sourceIn } from "../marks/read-source.js";
import { writeJson } from "../storage/json-file.js";
import { runFiles } from "../storage/layout.js";
import { briefFile, lookVariables, mcpServersFor } from "./agent-spec.js";
import { type Briefing, writeBrief } from "./brief/brief.js";
import { quotedPlaces } from "./brief/excerpts.js";
import { named } from "./brief/quote.js";

/** What a turn is asked to do. */
export interface TurnBrief extends Pick<Briefing, "hasNewMarks" | "earlierPrompts" | "notes" | "quotes"> {
  bundle: Bundle;
  provider: Provider;
  marks: AnchoredMark[];
  /** The files whose lines the brief may show. */
  quotable: Promise<Set<string>>;
  images: Image[];
}

/** Writes the brief for the sandbox as it is now, and gives it in the forms that providers take. */
export async function writeTurnInput(
  config: DaemonConfig,
  runId: string,
  request: TurnBrief,
  root: string,
  { converses, previousFolder }: AcceptedTurn,
  logSubjects: string[],
): Promise<TurnInput> {
  const quotable = await request.quotable;
  const bundlePath = runFiles(config.storageRoot, runId).bundle;
  // `setup` may have moved the marks' lines since the bundle was stored.
  const source = sourceIn(root);
  const bundle = { ...request.bundle, elements: request.marks.map((mark) => placeMark(mark, source)) };
  if (!isDeepStrictEqual(bundle.elements, request.bundle.elements)) writeJson(bundlePath, bundle);

  const read = (file: string): string[] | undefined => (quotable.has(file) ? source(file) : undefined);
  const moved =
    previousFolder && converses
      ? [`The project's folder has moved from ${named(previousFolder)} to ${named(root)}.`]
      : [];
  const brief = await writeBrief({
    ...request,
    notes: [...moved, ...request.notes],
    bundle,
    read,
    source,
    repoRoot: config.root,
    logSubjects,
    converses,
    canLook: converses && Boolean(bundle.app?.url) && lookVariables(config, runId) !== undefined,
  });
  const instructionFile = briefFile(config, runId);
  replaceFile(instructionFile, brief.text);

  const placeholders = {
    prompt: bundle.prompt,
    agentPrompt: brief.text,
    instructionFile,
    bundlePath,
    mode: bundle.execution.mode,
    cwd: root,
    mcpServer: JSON.stringify({ mcpServers: mcpServersFor(config, runId) }),
  };
  return { ...brief, placeholders };
}

/** Git works this out while the run is being stored. If it fails, the brief quotes nothing. */
export function quotableFilesOf(root: string, marks: AnchoredMark[]): Promise<Set<string>> {
  const files = marks.flatMap(({ element }) => quotedPlaces(element).map(({ file }) => file));
  return quotableFiles(root, files).catch(() => new Set());
}
