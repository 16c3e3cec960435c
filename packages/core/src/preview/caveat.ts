import type { AppServer } from "@clicksmith/protocol";

/** What of the app no preview, look or report can show: a backend that was running already. */
export function caveatOf(app: AppServer): string | undefined {
  const { port, origin } = new URL(app.url);
  return port && Number(port) !== app.port
    ? `\`clicksmith dev\` did not start ${origin}, so edits to its templates and code do not show.`
    : undefined;
}
