import type { Run } from "@clicksmith/protocol";
import { SquareTerminal } from "lucide-preact";
import type { VNode } from "preact";
import { daemon } from "../../daemon/connection.js";
import { labelOf } from "../../state/providers.js";
import { Disclosure } from "../kit/disclosure.js";
import { useLoaded } from "../kit/loaded.js";
import { Command } from "../kit/notice.js";

export function ContinueInTerminal({ run: { runId, turn, status, agentId } }: { run: Run }): VNode | null {
  const resume = useLoaded(`${runId} ${turn} ${status}`, () => daemon().getResumeCommand(runId));
  if (!resume?.command) return null;
  return (
    <Disclosure summary={[<SquareTerminal />, `Continue in ${labelOf(agentId)}`]}>
      <div class="stack">
        <ResumeLine runId={runId} command={resume.command} />
        <small>
          {resume.isInSandbox
            ? "Nothing confines it. Its edits join this run when you follow up or apply; quit it first."
            : "Nothing confines it, and it works on your own files."}
        </small>
      </div>
    </Disclosure>
  );
}

/** Codex opens a conversation read-only while another process has it. */
function ResumeLine({ runId, command }: { runId: string; command: string }): VNode | null {
  const isReleased = useLoaded(runId, () => daemon().releaseAgent(runId));
  return isReleased ? <Command text={command} /> : null;
}
