import fs from "node:fs";
import { setImmediate } from "node:timers/promises";
import { replaceFile } from "@clicksmith/discovery";
import { LIMITS, type Run, type TurnResult } from "@clicksmith/protocol";
import { sourceIn } from "../marks/read-source.js";
import { allDone } from "../util/async.js";
import { commitMessage } from "./commit-message.js";
import { installCommand } from "./install-command.js";
import type { LiveRun } from "./live-run.js";
import type { Parts } from "./parts.js";

const CONFLICT_MARKER = /^(<{7}|>{7})( |$)/;

interface TurnFacts {
  prompt?: string;
  lastMessage?: string;
  isComplete?: boolean;
}

/** Takes the sandbox's files as the current turn's result, and gives the fields of the run that tell of it. */
export async function takeResult(
  parts: Parts,
  live: LiveRun,
  { prompt = "", lastMessage = "", isComplete = false }: TurnFacts,
): Promise<Partial<Run>> {
  const sandbox = await live.sandbox();
  const { runId, turn, fromTurn, turns, conflicts = [] } = live.run;
  const files = parts.store.filesOf(runId);
  const [snapshot] = await allDone([
    sandbox.snapshot(turn, files.diff),
    // A tick later, when git is at work.
    setImmediate().then(() => addToPlan(files.plan, lastMessage)),
  ]);

  parts.mainTree.expect(snapshot);

  const read = sourceIn(sandbox.info.path);
  const unresolved = conflicts.filter((file) => read(file)?.some((line) => CONFLICT_MARKER.test(line)));
  const subjects = await parts.logStyle.subjects();
  const same = turns.find(
    ({ tree, baseCommit }) => tree === snapshot.tree && baseCommit === snapshot.baseCommit,
  );
  const message = commitMessage(lastMessage, snapshot.files, subjects, same?.message);
  const result: TurnResult = {
    turn,
    fromTurn,
    prompt,
    ...snapshot,
    message,
    reply: lastMessage.slice(-LIMITS.replyChars),
    ...(unresolved.length > 0 && { unresolved }),
    ...(prompt !== "" && lastMessage === "" && !isComplete && { unanswered: true }),
  };
  return {
    files: snapshot.files,
    ignoredChanges: snapshot.ignoredChanges,
    installCommand: await installCommand(parts.context.config.root, snapshot.files),
    message,
    conflicts: result.unresolved,
    turns: [...turns, result],
  };
}

function addToPlan(file: string, message: string): void {
  if (message === "") return;
  const earlier = fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";
  const bytes = Buffer.from(earlier ? `${earlier.trimEnd()}\n\n---\n\n${message}` : message);
  let start = Math.max(0, bytes.length - LIMITS.planBytes);
  // A cut must not fall inside a character.
  while (((bytes[start] ?? 0) & 0xc0) === 0x80) start++;
  replaceFile(file, bytes.subarray(start));
}
