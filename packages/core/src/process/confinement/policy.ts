/** What a process in a sandbox may touch. It has no effect on a machine that cannot confine. */
export interface ConfinementPolicy {
  /** The sandbox, which is writable. */
  root: string;
  /** Folders that look empty, except for what the other lists show again. */
  hidden: string[];
  /** Files that stay hidden even inside a folder that is shown. */
  secrets: string[];
  /** Read-only, even within the sandbox. */
  readable: string[];
  /** Written as in `LaunchOptions`. */
  writable: string[];
  /** Shown read-only in place of paths in the sandbox. */
  replacements: BindMount[];
  overlays: OverlayMount[];
  env: Record<string, string>;
}

export interface BindMount {
  from: string;
  to: string;
}

/** A folder that looks writable at `to`, while the writes go to `store`. */
export interface OverlayMount extends BindMount {
  store: string;
}

export interface ConfinementSupport {
  /** Whether the operating system enforces policies here. */
  confines: boolean;
  /** Whether a policy may have overlays. */
  overlays: boolean;
  /** Why one of the two is false. */
  reason?: string;
  /** Why an agent cannot start a sandbox of its own here: inside ours if `confines`, and else at all. */
  vendorSandboxFault?: string;
}
