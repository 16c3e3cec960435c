import type { Command } from "./command.js";

export type Load = () => Promise<{ default: Command<never, never> }>;
/** A summary, and either how to load the command or its own commands. */
export type Entry = [summary: string, content: Load | CommandList];
/** Commands by name, under the headings of the help. */
export type CommandList = Record<string, Record<string, Entry>>;

const AGENT_COMMANDS: CommandList = {
  "Talk:": {
    run: ["Start an agent in this folder, with no sandbox", () => import("./commands/agent/run.js")],
    send: ["Send an agent another message", () => import("./commands/agent/send.js")],
    attach: ["Watch an agent, answer it and talk to it", () => import("./commands/agent/attach.js")],
    allow: ["Allow a request, or answer a question", () => import("./commands/agent/allow.js")],
    deny: ["Deny a request", () => import("./commands/agent/deny.js")],
  },
  "Manage:": {
    ls: ["List agents", () => import("./commands/agent/ls.js")],
    logs: ["Print an agent's timeline", () => import("./commands/agent/logs.js")],
    wait: ["Wait until an agent is idle", () => import("./commands/agent/wait.js")],
    cancel: ["End an agent's turn", () => import("./commands/agent/cancel.js")],
    mode: ["Show or set what an agent may do unasked", () => import("./commands/agent/mode.js")],
    resume: ["Open a closed agent again", () => import("./commands/agent/resume.js")],
    rm: ["Close an agent", () => import("./commands/agent/rm.js")],
  },
};

/** A command's code is imported only when it runs. */
export const COMMANDS: CommandList = {
  "Start:": {
    dev: ["Start your app with the picker in its pages", () => import("./commands/dev.js")],
    open: ["Open the dashboard in your browser", () => import("./commands/open.js")],
    run: ["Have an agent make a change in a sandbox", () => import("./commands/runs/run.js")],
  },
  "On a run (any unique prefix of its id, else the newest):": {
    ls: ["List runs", () => import("./commands/runs/ls.js")],
    show: ["Show a run's plan, files and checks", () => import("./commands/runs/show.js")],
    diff: ["Print a run's patch", () => import("./commands/runs/diff.js")],
    logs: ["Print what a run's agent wrote", () => import("./commands/runs/logs.js")],
    "follow-up": ["Give a run's agent another turn", () => import("./commands/runs/follow-up.js")],
    preview: [
      "Show a run, branch or worktree in the running app",
      () => import("./commands/runs/preview.js"),
    ],
    look: ["Open a run's sandbox in a headless browser", () => import("./commands/runs/look.js")],
    report: ["Say what a run changes on the app's pages", () => import("./commands/runs/report.js")],
    apply: ["Bring a run's change into your files", () => import("./commands/runs/apply.js")],
    revert: ["Undo an apply", () => import("./commands/runs/revert.js")],
    discard: ["Drop a run's sandbox", () => import("./commands/runs/discard.js")],
    cancel: ["End a run's turn and keep its patch so far", () => import("./commands/runs/cancel.js")],
  },
  "Agents:": {
    agent: ["Hold conversations with coding agents", AGENT_COMMANDS],
    mcp: ["Serve the marks to a coding agent over stdio", () => import("./commands/mcp.js")],
  },
  "This project's daemon:": {
    status: ["Say whether the daemon runs, and what it is doing", () => import("./commands/status.js")],
    daemon: ["Run the daemon in the foreground", () => import("./commands/daemon.js")],
    stop: ["Stop the daemon and all that it started", () => import("./commands/stop.js")],
    trust: ["Review and accept a config that git tracks", () => import("./commands/trust.js")],
    consent: ["Let an import, or unconfined checks and hooks, run", () => import("./commands/consent.js")],
    token: ["Print the owner's token", () => import("./commands/token.js")],
    pairings: ["List the paired browsers and extensions", () => import("./commands/pairings.js")],
    unpair: ["Revoke a pairing", () => import("./commands/unpair.js")],
  },
  "About:": {
    doctor: ["Check the machine, the project and each agent", () => import("./commands/doctor.js")],
    schema: ["Print the JSON Schema of agents.config.json", () => import("./commands/schema.js")],
    version: ["Print the version", () => import("./commands/version.js")],
  },
};
