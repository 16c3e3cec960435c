import fs from "node:fs";
import path from "node:path";
import { afterAll, beforeAll } from "vitest";
import {
  createDaemonTestContext,
  type DaemonTestContext,
  replyOf,
  type Script,
} from "../../src/testing/index.js";

/** Lets a test choose what the agent does by what it sends. */
export const OBEDIENT: Script = [
  { when: /^run (.*)/, steps: [{ shell: "{1}" }, { say: "{result}" }] },
  { when: /^write (.*)/, steps: [{ write: "{1}", content: "written" }, { say: "{result}" }] },
  { when: /^switch to (.*)/, steps: [{ mode: "{1}" }] },
  { when: /^ask$/, steps: [{ ask: "Which colour?", options: ["Red", "Blue"] }, { say: "{result}" }] },
  { when: /^hang$/, steps: [{ say: "{pid}" }, { hang: true }] },
  { when: /^crash$/, steps: [{ say: "dying" }, { crash: 9 }] },
  { when: /^fail$/, steps: [{ fail: "out of ideas" }] },
  { when: /^recall$/, steps: [{ say: "{history}" }] },
  { when: /^about$/, steps: [{ say: "{pid} {mode} {images} {cwd}" }] },
  { say: "heard " },
  { say: "{prompt}" },
];

export const scratchFolder = () => fs.mkdtempSync(path.join(process.env.TEST_SCRATCH, "folder-"));

/** One daemon for a whole file. */
export function sharedDaemon(options = {}) {
  const ctx = {} as DaemonTestContext;
  beforeAll(async () => {
    const scripts = { claude: OBEDIENT, codex: OBEDIENT };
    Object.assign(
      ctx,
      await createDaemonTestContext({ tmpDir: process.env.TEST_SCRATCH, scripts, ...options }),
    );
  });
  afterAll(() => ctx.cleanup());

  const reply = async (id: string) => {
    await ctx.client.waitForAgentIdle(id);
    return replyOf(await ctx.client.getTimeline(id));
  };
  return {
    ctx,
    reply,
    create: (config = {}) => ctx.client.createAgent({ provider: "claude", cwd: scratchFolder(), ...config }),
    turn: async (id: string, text: string, options = {}) => {
      await ctx.client.sendMessage(id, text, options);
      return reply(id);
    },
    asking: async (id: string, text: string) => {
      await ctx.client.sendMessage(id, text);
      return ctx.client.waitForPermission(id);
    },
    outline: async (id: string) => outlineOf(await ctx.client.getTimeline(id)),
  };
}

/** The user's messages, and every event that is not an item. */
export function outlineOf(timeline) {
  return timeline.flatMap(({ event }) => {
    if (event.type !== "timeline") return [event.type];
    return event.item.type === "user_message" ? [`> ${event.item.text}`] : [];
  });
}

export function isAlive(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
