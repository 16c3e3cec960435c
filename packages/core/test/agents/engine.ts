import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { Agents } from "../../src/agents/agents.js";
import { Credentials } from "../../src/auth/credentials.js";
import { ProjectSettings } from "../../src/config/project-settings.js";
import { Launcher } from "../../src/process/launcher.js";
import { EventBus } from "../../src/storage/event-bus.js";
import { OWNER } from "../../src/util/call.js";
import { createLogger } from "../../src/util/log.js";
import { testConfig } from "../helpers/config.js";
import { scratchFolder } from "../helpers/scratch.js";

export const owner = { caller: OWNER };

export const unruly = (id = "unruly", ...flags: string[]) => ({
  id,
  driver: "acp" as const,
  command: process.execPath,
  args: [fileURLToPath(new URL("fixtures/unruly-agent.mjs", import.meta.url)), ...flags],
});

/** A `command` provider that runs this JavaScript. */
export const nodeCommand = (id: string, code: string, ...args: string[]) => ({
  id,
  command: process.execPath,
  args: ["-e", code, "--", ...args],
});

/** The engine with no server around it, closed when the test ends. */
export async function startEngine({ cwd = scratchFolder(), timeouts = {}, env = {}, ...overrides } = {}) {
  const traceFile = path.join(cwd, "trace.jsonl");
  const config = testConfig(cwd, {
    providers: [unruly()],
    bubblewrap: false,
    env: { ...process.env, TRACE: traceFile, ...env },
    ...overrides,
  });
  const log = createLogger(config.logLevel);
  const context = {
    url: undefined,
    config,
    log,
    events: new EventBus(config, log),
    settings: new ProjectSettings(config),
    credentials: new Credentials(config.token),
    launcher: new Launcher(config, log),
  };
  const agents = new Agents({ ...context, daemonUrl: () => context.url, timeouts });
  await agents.init();
  const close = async () => {
    await agents.close();
    await context.launcher.close();
    context.events.close();
  };
  onTestFinished(close);

  const events = (agentId: string) =>
    context.events
      .log("agent", agentId)
      .read(0, Number.POSITIVE_INFINITY)
      .entries.map(({ event }) => event.event);
  const items = (agentId: string, turnId?: string) =>
    events(agentId).flatMap((event) =>
      event.type === "timeline" && (turnId ?? event.turnId) === event.turnId ? [event.item] : [],
    );
  const textOf = (agentId: string, turnId?: string) =>
    items(agentId, turnId)
      .map((item) => (item.type === "assistant_message" ? item.text : ""))
      .join("");
  const send = (agentId: string, text: string) =>
    agents.operations.sendMessage({ agentId, text, whenBusy: "queue" }, owner).turnId;
  return {
    cwd,
    context,
    agents,
    close,
    events,
    items,
    textOf,
    send,
    create: async (provider = "unruly", config = {}) =>
      (await agents.operations.createAgent({ config: { provider, cwd, ...config } }, owner)).id,
    turn: async (agentId: string, text: string) => {
      const turnId = send(agentId, text);
      const { agent } = await agents.operations.waitForAgent({ agentId, until: "idle" }, owner);
      return { ...agent, text: textOf(agentId, turnId) };
    },
    /** What the unruly agent was sent. */
    trace: (method: string) =>
      (fs.existsSync(traceFile) ? fs.readFileSync(traceFile, "utf8") : "")
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line))
        .filter((message) => message.method === method),
  };
}

export { isAlive } from "../helpers/processes.js";
