import type { AppServer, Preview, PreviewSource } from "@clicksmith/protocol";
import { caveatOf } from "./caveat.js";
import type { ReadyPreview } from "./previewed-app.js";

const RELOADS = {
  never: "",
  once: " The page reloads once to get there.",
  always: " The page reloads on each flip.",
};

export function describePreview(
  runId: string,
  turn: number,
  ready: ReadyPreview,
  app: AppServer,
  isConfined: boolean,
): Preview {
  const { comparison, serving, reason } = ready;
  const common = { runId, turn, errors: [], caveat: caveatOf(app) };
  if (!reason) return { kind: "tab", ...common, revision: comparison.digest };
  const unconfined = isConfined ? "" : ", which nothing on this machine confines";
  return {
    kind: "server",
    url: app.browserUrl ?? app.url,
    reason: `${reason} A second dev server shows it${unconfined}.${RELOADS[serving?.reloads ?? "never"]}`,
    ...common,
    revision: `${comparison.digest}-${serving ? new URL(serving.url).port : ""}`,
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
