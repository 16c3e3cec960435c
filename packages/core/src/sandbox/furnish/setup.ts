import { ClickSmithError } from "@clicksmith/protocol";
import { shellCommand } from "../../process/shell.js";
import type { Jail, Launcher } from "../../process/types.js";

export interface SetupOptions {
  signal?: AbortSignal;
  onOutput?: (chunk: string) => void;
}

const QUOTED_CHARS = 2000;

/** Runs the config's `setup` in a sandbox. An abort ends it and throws the signal's reason. */
export async function runSetup(
  launcher: Launcher,
  line: string,
  jail: Jail,
  { signal, onOutput }: SetupOptions,
): Promise<void> {
  signal?.throwIfAborted();
  const child = await launcher.launch({ ...shellCommand(line), cwd: jail.root, jail });
  const end = (): void => void child.end();
  let tail = "";
  let outputError: Error | undefined;
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (chunk: string) => {
      tail = (tail + chunk).slice(-QUOTED_CHARS);
      try {
        onOutput?.(chunk);
      } catch (error) {
        outputError ??= error as Error;
        end();
      }
    });
  }
  if (signal?.aborted) end();
  signal?.addEventListener("abort", end);
  const exit = await child.exited;
  signal?.removeEventListener("abort", end);

  signal?.throwIfAborted();
  if (outputError) throw outputError;
  if (exit.exitCode === 0) return;
  throw new ClickSmithError(
    "SETUP_FAILED",
    `The setup command \`${line}\` ended with ${exit.signal ?? `code ${exit.exitCode}`}. Correct \`setup\` in agents.config.json.\n${tail}`.trim(),
  );
}
