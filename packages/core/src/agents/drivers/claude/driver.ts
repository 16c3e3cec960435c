import type { Driver } from "../driver.js";
import { Program } from "../shared/program.js";
import { claudeArguments, hasVendorSandbox } from "./arguments.js";
import { ClaudeSession } from "./session.js";

const MODES = {
  available: [
    { id: "plan", label: "Plan only" },
    { id: "default", label: "Ask first" },
    { id: "acceptEdits", label: "Accept edits" },
    { id: "bypassPermissions", label: "Never ask" },
  ],
  default: "default",
};

/** The user's own Claude Code, over its stream-json protocol. */
export const claudeDriver: Driver = {
  modes: MODES,
  hasVendorSandbox,
  async start(context) {
    const modeId = context.modeId ?? MODES.default;
    const program = await Program.start(context, { args: claudeArguments(context, modeId) });
    const session = new ClaudeSession(context, program, modeId);
    await program.ready(session.open());
    return session;
  },
};
