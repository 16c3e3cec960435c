import { within } from "../../util/async.js";
import type { TurnEnd, TurnInput } from "../drivers/driver.js";
import type { Engine } from "../engine.js";
import type { Program, Started } from "../program/program.js";
import type { ProgramSlot } from "../program/program-slot.js";
import { failure, type Turn } from "./turn.js";

export interface Stage {
  slot: ProgramSlot;
  /** Settles when each change of mode that was asked for so far is made or refused. */
  modeChanges: Promise<unknown>;
  /** Sends the turn to the provider. */
  prompt(turnId: string, input: TurnInput, program: Program, started: Started): Promise<TurnEnd>;
  /** The requests that wait for the user. */
  permissions: { readonly size: number; withdrawAll(): void };
}

/** Has the provider do a turn. It never rejects, and settles only when the work has stopped. */
export async function play({ patience }: Engine, stage: Stage, turn: Turn): Promise<TurnEnd> {
  // A turn that the provider began by itself is already at work, and has to be stopped for real.
  if (turn.stoppedAs && turn.request.message) return turn.stoppedAs;
  let isSound = false;
  let end: TurnEnd | undefined;
  try {
    const content = await turn.content();
    // A client need not wait for the answer to a change of mode before it sends.
    await Promise.race([stage.modeChanges, turn.stopped.promise]);
    const { program, started } = await startFor(turn, stage.slot);
    if ("session" in started && !turn.stoppedAs) {
      // A one-shot command may rightly say nothing until it is done.
      if (started.provider.driver !== "command") watchSilence(turn, stage, patience.silenceMs);
      const result = "result" in content ? content.result : stage.prompt(turn.id, content, program, started);
      end = await Promise.race([result, turn.stopped.promise]);
      if (turn.stoppedAs) {
        const interrupted = started.session.interrupt();
        stage.permissions.withdrawAll();
        const stopped = Promise.all([result, interrupted]).then(([own]) => own);
        end = await within(patience.interruptMs, stopped, () => undefined);
      }
      isSound = end !== undefined && end.status !== "failed";
    }
  } catch (error) {
    end = failure(error);
  }
  clearTimeout(turn.watchdog);
  turn.watchdog = undefined;
  const outcome = turn.stoppedAs ?? (end as TurnEnd);
  // After a failure nothing is known of the program, so the next turn gets a new one.
  if (!isSound || outcome.status === "failed") await stage.slot.end();
  return outcome;
}

/** A program that was started ahead of the turn may have failed for a reason that has passed, so it gets one successor. */
async function startFor(
  turn: Turn,
  slot: ProgramSlot,
): Promise<{ program: Program; started: Started | TurnEnd }> {
  const warm = slot.current;
  const program = slot.use();
  try {
    return { program, started: await Promise.race([program.started, turn.stopped.promise]) };
  } catch (error) {
    if (program !== warm || turn.stoppedAs) throw error;
    await slot.end();
    return startFor(turn, slot);
  }
}

function watchSilence(turn: Turn, { permissions }: Stage, silenceMs: number): void {
  turn.watchdog = setTimeout(() => {
    if (permissions.size > 0 || turn.transcript.hasRunningTools) turn.watchdog?.refresh();
    else
      turn.stop(
        failure(`The agent was silent for ${silenceMs / 1000} s, and was stopped. Send it another message.`),
      );
  }, silenceMs).unref();
}
