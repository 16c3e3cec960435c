import { publishCommands, type Run } from "@clicksmith/protocol";
import { CircleCheck, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { revert } from "../../state/apply.js";
import { busy } from "../../state/failure.js";
import { Command, Notice } from "../kit/notice.js";

/** What an apply did, and what is left for the user to do. */
export function Applied({ run }: { run: Run }): VNode {
  const commit = run.revert?.appliedCommit;
  const commands = publishCommands(run);
  return (
    <>
      <div class="row">
        <p class="row grow">
          <CircleCheck data-status="passed" />
          {commit ? (
            <span>
              Committed as <code>{commit.slice(0, 7)}</code>
            </span>
          ) : (
            "Applied to your files"
          )}
        </p>
        <button type="button" class="button" disabled={busy.value} onClick={() => void revert(run)}>
          <Undo2 />
          Revert
        </button>
      </div>
      {commands.length > 0 && (
        <Notice tone="idle" message="You are on the new branch. To push it and open a pull request:">
          {commands.map((text) => (
            <Command key={text} text={text} />
          ))}
        </Notice>
      )}
      {run.installCommand && (
        <Notice tone="idle" message="The dependencies changed. Install them:">
          <Command text={run.installCommand} />
        </Notice>
      )}
    </>
  );
}
