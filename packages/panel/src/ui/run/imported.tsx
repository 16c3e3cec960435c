import { type Imported, isFollowed, type Run } from "@clicksmith/protocol";
import { FolderGit2, GitBranch } from "lucide-preact";
import type { VNode } from "preact";
import { canPreview } from "../../state/app-server.js";
import { allowImport } from "../../state/imports.js";
import { visible } from "../kit/message.js";
import { Notice } from "../kit/notice.js";

interface Props {
  run: Run;
  imported: Imported;
}

/** Where a run's first turn came from. */
export function ImportedTurn({ run, imported: { name, folder, commit, leftOut, problem } }: Props): VNode {
  return (
    <>
      <div class="row imported">
        {folder ? <FolderGit2 /> : <GitBranch />}
        <p class="grow">
          <span class="strong">{visible(name)}</span> <code>{commit.slice(0, 7)}</code>
          <br />
          <small title={folder}>
            {isFollowed(run)
              ? "Each save in its worktree shows here, until you follow up."
              : `A copy. Nothing here changes the ${folder ? "worktree" : "branch"}.`}
          </small>
        </p>
      </div>
      {problem && isFollowed(run) && (
        <Notice tone="waiting" message={`Its latest saves do not show. ${problem}`} />
      )}
      {leftOut.length > 0 && (
        <Notice
          tone="idle"
          message="Its config, agent settings and hooks are never loaded. These edits are left out, also by Apply:"
          files={leftOut}
        />
      )}
    </>
  );
}

/** Asks before anything of an import runs. */
export function AskToRunImport({ run, imported: { sinceTurn } }: Props): VNode {
  const files = run.needsConsent?.files ?? [];
  const previews = canPreview.value && run.files.length > 0;
  const message = [
    sinceTurn > 1 ? "It has new commits from elsewhere." : "None of this code has run.",
    `${previews ? "A preview is your consent: it runs" : "Allow it, and it may run"} in your logged-in page, and in checks and servers`,
    run.confinement === "bubblewrap" ? "that are confined." : "with your rights.",
    "Its server gets copies of your .env files, and the network is open to it.",
    files.length > 0 ? "Read its edits to these files first:" : "",
  ].join(" ");
  const take = (): Promise<void> => allowImport(run, { previews });
  return (
    <Notice
      tone="waiting"
      message={message.trim()}
      files={files}
      remedies={[{ label: previews ? "Allow and preview" : "Allow", take }]}
    />
  );
}
