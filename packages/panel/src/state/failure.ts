import { ClickSmithError, hasCode, messageOf } from "@clicksmith/protocol";
import { signal } from "@preact/signals";

/** A way out of a refusal, as a button. */
export interface Remedy {
  label: string;
  take(): unknown;
}

export interface Failure {
  tone: "failed" | "waiting";
  message: string;
  files?: string[];
  remedies: Remedy[];
}

/** The panel's name for each option that a refusal may advise. */
export const BUTTONS = {
  "--no-verify": "Skip the hooks",
  "--trust-hooks": "Run the hooks",
  "--to-current-branch": "Use the current branch",
  "--no-commit": "Files only",
  "--include-uncommitted": "Include my uncommitted changes",
};

export const failure = signal<Failure>();
/** A request is on its way, so a second press must not repeat it. */
export const busy = signal(false);

export function reportFailure(error: unknown, remedies: Remedy[] = []): void {
  failure.value = { ...describeFailure(error), remedies };
}

export function describeFailure(error: unknown): Omit<Failure, "remedies"> {
  const details = error instanceof ClickSmithError ? error.details : {};
  // Uncommitted work is a project's normal state, and the daemon's sentence speaks of flags.
  const words = hasCode(error, "DIRTY_TREE")
    ? ({
        tone: "waiting",
        message: "The agent would not see your uncommitted changes. Include them, or commit them first.",
      } as const)
    : ({ tone: "failed", message: withButtons(messageOf(error)) } as const);
  return { ...words, files: details.files ?? details.conflicts };
}

/** The daemon advises as in `pass noVerify (--no-verify)`. What follows its first line is quoted output. */
export function withButtons(message: string): string {
  return message.replace(/.*/, (line) =>
    line.replace(
      /([Pp]ass )?[\w:]+ \((--[a-z-]+)\)/g,
      (advice, verb: string | undefined, flag: keyof typeof BUTTONS) =>
        flag in BUTTONS
          ? `${verb?.replace("pass", "choose").replace("Pass", "Choose") ?? ""}“${BUTTONS[flag]}”`
          : advice,
    ),
  );
}

/** Does what the user asked for, and shows a refusal with its ways out. */
export async function attempt(
  action: () => Promise<unknown>,
  remediesFor?: (error: ClickSmithError) => Remedy[] | undefined,
): Promise<void> {
  failure.value = undefined;
  try {
    await action();
  } catch (error) {
    reportFailure(error, error instanceof ClickSmithError ? remediesFor?.(error) : []);
  }
}

/** Like `attempt`, but ignored while another such request is in flight. */
export const attemptOnce: typeof attempt = async (action, remediesFor) => {
  if (busy.value) return;
  busy.value = true;
  await attempt(action, remediesFor);
  busy.value = false;
};
