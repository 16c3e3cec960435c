import { createDaemonTestContext } from "@clicksmith/daemon/testing";
import { onTestFinished, vi } from "vitest";
import { announceApp } from "../announce-app.js";

const SOURCE = "../../../../packages/panel/src";
const MODULES = ["apply", "draft", "kept", "marks", "preview", "request", "runs", "view"];

/** The panel's state with no browser, on a real daemon. With no `appOrigin` it is the dashboard's. */
export async function openPanelState(options, appOrigin?: string) {
  const context = await createDaemonTestContext({ tmpDir: process.env.TEST_SCRATCH, ...options });
  await announceApp(context.client, context.cwd);
  const storage = { getItem: () => null, setItem: () => {} };
  vi.stubGlobal("window", {
    setTimeout,
    localStorage: storage,
    sessionStorage: storage,
  });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("parent", null);
  // Node has no IndexedDB, where the draft's images are kept.
  vi.stubGlobal("indexedDB", { open: () => ({}) });
  vi.resetModules();

  (await import(`${SOURCE}/browser/host.ts`)).host.appOrigin = appOrigin;
  const paths = [...MODULES, "tune/refusals", "tune/tuned", "tune/turns"];
  const panel = await import(`${SOURCE}/daemon/connection.ts`).then((exported) => ({ ...exported }));
  for (const name of paths) Object.assign(panel, await import(`${SOURCE}/state/${name}.ts`));
  const { port, agentMcpAuthHeader } = context.daemon;
  panel.connect({ url: `ws://127.0.0.1:${port}/ws`, credential: agentMcpAuthHeader.replace("Bearer ", "") });
  onTestFinished(async () => {
    panel.connect();
    await context.cleanup();
  });
  await vi.waitUntil(() => panel.connection.value === "online", 60_000);
  return { ...context, panel };
}
