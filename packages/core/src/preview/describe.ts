import type { AppServer, Preview, PreviewError, PreviewSource } from "@clicksmith/protocol";
import type { ReadyPreview } from "./previewed-app.js";

const MAX_ERRORS = 20;
const MAX_ERROR_LENGTH = 8000;

export function describePreview(
  runId: string,
  turn: number,
  ready: ReadyPreview,
  app: AppServer,
  isConfined: boolean,
): Preview {
  const { comparison, serving, reason } = ready;
  const common = { runId, turn, errors: [] };
  if (!serving) return { kind: "tab", ...common, revision: comparison.digest };
  return {
    kind: "server",
    url: app.url,
    reason: `${reason} A second dev server shows it${isConfined ? "" : ", which nothing on this machine confines"}.`,
    ...common,
    revision: `${comparison.digest}-${new URL(serving.url).port}`,
  };
}

export function sourceOf(
  { revision }: Preview,
  { comparison, files, serving }: ReadyPreview,
  { pid, port }: AppServer,
): PreviewSource {
  const newFiles = comparison.differences.flatMap(({ path, status }) => (status === "A" ? [path] : []));
  return {
    revision,
    files,
    server: serving && { url: serving.url, root: serving.root, newFiles, replaces: { pid, port } },
  };
}

/** Gives nothing for an error that is known, or one too many: a broken page can throw without end. */
export function withError(
  preview: Preview,
  error: PreviewError,
  { serving }: ReadyPreview,
): Preview | undefined {
  const message = error.message.slice(0, MAX_ERROR_LENGTH);
  const isKnown = preview.errors.some((known) => known.message.startsWith(message));
  if (isKnown || preview.errors.length >= MAX_ERRORS) return undefined;
  // A second server says why only in its output.
  const output = error.kind === "build" && serving ? `\n${serving.output()}` : "";
  const added = { ...error, message: message + output, stack: error.stack?.slice(0, MAX_ERROR_LENGTH) };
  return { ...preview, errors: [...preview.errors, added] };
}
