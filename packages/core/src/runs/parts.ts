import type { LimitFunction } from "p-limit";
import type { RunAgents } from "../agents/run-agent.js";
import type { MainTree } from "../apply/types.js";
import type { Context } from "../context.js";
import type { Sessions } from "../marks/sessions.js";
import type { Sandboxes } from "../sandbox/types.js";
import type { LogStyle } from "./log-style.js";
import type { RunStore } from "./run-store.js";

/** What runs are built on. */
export interface Foundations {
  context: Context;
  sessions: Sessions;
  sandboxes: Sandboxes;
  mainTree: MainTree;
  agents: RunAgents;
}

/** What each step of a run works with. */
export interface Parts extends Foundations {
  store: RunStore;
  logStyle: LogStyle;
  /** The places for runs at work. */
  slots: LimitFunction;
}
