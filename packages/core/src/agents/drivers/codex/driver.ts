import type { Driver } from "../driver.js";
import { JsonProcess } from "../shared/json-process.js";
import { CodexSession } from "./session.js";

const MODES = {
  available: [
    { id: "read-only", label: "Read only" },
    { id: "auto", label: "Auto" },
    { id: "full-access", label: "Full access" },
  ],
  default: "auto",
};

/** The user's own Codex, through `codex app-server`. */
export const codexDriver: Driver = {
  modes: MODES,
  hasVendorSandbox: true,
  resumesInAnyFolder: true,
  async start(context) {
    const program = await JsonProcess.start(context, { args: context.provider.args });
    const session = new CodexSession(context, program, context.modeId ?? MODES.default);
    await program.ready(session.open());
    return session;
  },
};
