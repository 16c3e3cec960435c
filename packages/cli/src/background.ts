// The daemon that a command starts. It tells its starter how the start went, and then lives on its own.
import type { DaemonOptions } from "@clicksmith/daemon";
import { ClickSmithError, messageOf } from "@clicksmith/protocol/lite";
import { recordBackground } from "./daemon/background-record.js";
import { serve } from "./daemon/serve.js";
import type { StartReport } from "./daemon/start.js";

try {
  await serve(JSON.parse(process.argv[2] ?? "{}") as DaemonOptions, ({ config }) => {
    recordBackground(config.userStateDir);
    void report({ ready: true });
  });
  process.exit(0);
} catch (error) {
  if (!(error instanceof ClickSmithError)) console.error(error);
  await report(
    error instanceof ClickSmithError ? error.toBody() : { code: "INTERNAL", error: messageOf(error) },
  );
  process.exit(1);
}

/** The starter may be gone by now, which is no reason to stop. */
async function report(message: StartReport): Promise<void> {
  await new Promise((resolve) => process.send?.(message, resolve));
  if (process.connected) process.disconnect();
}
