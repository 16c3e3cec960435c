import type { Driver } from "../driver.js";
import { JsonProcess } from "../shared/json-process.js";
import { claudeArguments } from "./arguments.js";
import { claudeEnvironment } from "./environment.js";
import { projectOptions } from "./project.js";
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
  // On Linux, Claude's sandbox is bubblewrap too, so it is missing wherever ours is.
  hasVendorSandbox: process.platform === "darwin",
  resumesInAnyFolder: true,
  async start(context) {
    const modeId = context.modeId ?? MODES.default;
    const project = projectOptions(context);
    const { env, overrides, readable } = claudeEnvironment(context);
    const args = claudeArguments(context, modeId, project, overrides);
    const program = await JsonProcess.start(context, {
      args,
      env,
      readable: [...project.readable, ...readable],
    });
    const session = new ClaudeSession(context, program, modeId);
    await program.ready(session.open());
    return session;
  },
};
