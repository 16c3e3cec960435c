import { within } from "../../util/async.js";
import type { TurnEnd, TurnInput } from "../drivers/driver.js";
import type { Program, StartedSession } from "../program/program.js";
import type { AgentTimeouts } from "../timeouts.js";
import { failure, type Turn } from "./turn.js";

/** The parts of an agent that a turn uses. */
export interface TurnOwner {
  program: Program;
  /** Settles when each change of mode that was asked for so far is made or refused. */
  modeChanges: Promise<unknown>;
  /** Sends the turn to the provider. */
  prompt(turnId: string, input: TurnInput, started: StartedSession): Promise<TurnEnd>;
  /** The requests that wait for the user. */
  permissions: { readonly size: number; withdrawAll(): void };
}

/** Has the provider do a turn. It never rejects, and settles only when the work has stopped. */
export async function runTurn(turn: Turn, owner: TurnOwner, timeouts: AgentTimeouts): Promise<TurnEnd> {
  // A turn that the provider began by itself is already running, and has to be interrupted.
  if (turn.stoppedAs && turn.request.message) return turn.stoppedAs;
  let isHealthy = false;
  let end: TurnEnd | undefined;
  try {
    const content = await turn.content();
    // A client need not wait for the answer to a change of mode before it sends.
    await Promise.race([owner.modeChanges, turn.stopped.promise]);
    const started = await startFor(turn, owner.program);
    if ("session" in started && !turn.stoppedAs) {
      // A one-shot command may rightly say nothing until it is done.
      if (!started.driver.isOneShot) watchSilence(turn, owner, timeouts.silenceMs);
      const result = "result" in content ? content.result : owner.prompt(turn.id, content, started);
      end = await Promise.race([result, turn.stopped.promise]);
      if (turn.stoppedAs) {
        const interrupted = started.session.interrupt();
        owner.permissions.withdrawAll();
        const stopped = Promise.all([result, interrupted]).then(([own]) => own);
        end = await within(timeouts.interruptMs, stopped, () => undefined);
      }
      isHealthy = end !== undefined && end.status !== "failed";
    }
  } catch (error) {
    end = failure(error);
  }
  clearTimeout(turn.watchdog);
  turn.watchdog = undefined;
  const outcome = turn.stoppedAs ?? (end as TurnEnd);
  // After a failure the program's state is unknown, so the next turn gets a new one.
  if (!isHealthy || outcome.status === "failed") await owner.program.end();
  return outcome;
}

/** A program that was started ahead of the turn may have failed for a reason that has passed, so it gets one more try. */
async function startFor(turn: Turn, program: Program): Promise<StartedSession | TurnEnd> {
  const warm = program.started;
  const started = program.use();
  try {
    return await Promise.race([started, turn.stopped.promise]);
  } catch (error) {
    if (started !== warm || turn.stoppedAs) throw error;
    await program.end();
    return startFor(turn, program);
  }
}

function watchSilence(turn: Turn, { permissions }: TurnOwner, silenceMs: number): void {
  turn.watchdog = setTimeout(() => {
    if (permissions.size > 0 || turn.transcript.hasRunningTools) turn.watchdog?.refresh();
    else
      turn.stop(
        failure(`The agent was silent for ${silenceMs / 1000} s, and was stopped. Send it another message.`),
      );
  }, silenceMs).unref();
}
