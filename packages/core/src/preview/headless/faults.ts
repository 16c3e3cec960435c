import type { Fault, PreviewError } from "@clicksmith/protocol";
import { withError } from "../errors.js";
import type { RunningServer } from "../second-server.js";
import type { Tab } from "./tab.js";

/** The page's build and console errors so far, in the source's terms, with one entry for each fault. */
export async function errorsOf(tab: Tab, repoRoot: string, server: RunningServer): Promise<Fault[]> {
  const logged = await Promise.all(
    tab.errors.map(async ({ message, stack }): Promise<PreviewError> => {
      const { file, line } = await tab.ask("place", stack);
      return { kind: "page", message, file, line };
    }),
  );
  const failed = tab.traffic.serverErrors.map((message): PreviewError => ({ kind: "build", message }));
  return [...failed, ...logged]
    .reduce<PreviewError[]>((known, error) => withError(known, error, repoRoot, server), [])
    .map(({ kind, message, file, line }) => ({
      kind: kind === "build" ? "build" : "console",
      message,
      target: file && line ? { file, line } : undefined,
    }));
}
