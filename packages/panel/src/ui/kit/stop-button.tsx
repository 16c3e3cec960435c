import { hasCode } from "@clicksmith/protocol";
import { Square } from "lucide-preact";
import type { VNode } from "preact";
import { attempt } from "../../state/failure.js";

/**
 * It belongs in the prompt's bottom row. When the turn ends a plain label takes its place there, so a click
 * that comes a moment late lands on nothing, and never on Apply.
 */
export function StopButton({ stop }: { stop: () => Promise<unknown> }): VNode {
  const stopIfWorking = (): Promise<unknown> =>
    stop().catch((error: unknown) => {
      if (!hasCode(error, "RUN_STATE")) throw error;
    });
  return (
    <button type="button" class="button small stop" onClick={() => void attempt(stopIfWorking)}>
      <Square class="solid" />
      Stop
    </button>
  );
}
