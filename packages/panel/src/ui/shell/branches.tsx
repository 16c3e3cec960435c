import type { BranchEntry } from "@clicksmith/protocol";
import { FolderGit2, GitBranch } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { daemon } from "../../daemon/connection.js";
import { attempt, busy } from "../../state/failure.js";
import { openBranch } from "../../state/imports.js";
import { Disclosure } from "../kit/disclosure.js";
import { useLoaded } from "../kit/loaded.js";
import { visible } from "../kit/message.js";
import { usePaged } from "../kit/paged.js";
import { Time } from "./time.js";

const PAGE = 8;

export function Branches(): VNode {
  return (
    <Disclosure summary={[<GitBranch />, <span class="cut">Preview a branch or worktree</span>]}>
      <BranchList />
    </Disclosure>
  );
}

function BranchList(): VNode {
  const all = useLoaded("branches", loadBranches);
  const [search, setSearch] = useState("");
  const matches = (all ?? []).filter(({ name, subject, author, folder }) =>
    [name, subject, author, folder].join(" ").toLowerCase().includes(search.trim().toLowerCase()),
  );
  const [shown, more] = usePaged(matches, PAGE);
  if (!all) return <p class="muted branches">Loading…</p>;
  return (
    <div class="stack branches">
      {all.length > PAGE && (
        <input
          type="search"
          aria-label="Find a branch"
          placeholder="Find by name, author or subject"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      )}
      {matches.length === 0 ? (
        <p class="muted">
          {all.length > 0 ? "None matches." : "There is no other worktree, and no branch with new commits."}
        </p>
      ) : (
        <ul class="entries" aria-label="Branches and worktrees">
          {shown.map((branch) => (
            <Entry key={branch.folder ?? branch.ref} branch={branch} />
          ))}
        </ul>
      )}
      {more}
    </div>
  );
}

function Entry({ branch }: { branch: BranchEntry }): VNode {
  const { name, folder, subject, author, committedAt } = branch;
  const details = folder ? ["Worktree", folder.split("/").slice(-2).join("/")] : [author, subject];
  return (
    <li>
      <button type="button" title={folder} disabled={busy.value} onClick={() => void openBranch(branch)}>
        {folder ? <FolderGit2 /> : <GitBranch />}
        <span class="cut">{visible(name)}</span>
        {committedAt && <Time time={committedAt} />}
        <small class="cut">{visible(details.join(" · "))}</small>
      </button>
    </li>
  );
}

async function loadBranches(): Promise<BranchEntry[]> {
  let all: BranchEntry[] = [];
  await attempt(async () => {
    const { worktrees, branches } = await daemon().listBranches();
    all = [...worktrees, ...branches];
  });
  return all;
}
