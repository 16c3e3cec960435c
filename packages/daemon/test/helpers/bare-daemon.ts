// A daemon that is driven with bare fetch and ws, so that these tests see the wire as any program would.
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import WebSocket from "ws";
import { scratchRepo } from "../../../core/test/helpers/scratch.js";
import { type DaemonOptions, startDaemon } from "../../dist/index.js";

export {
  commitFiles,
  git,
  scratchFolder,
  scratchRepo,
  writeFiles,
} from "../../../core/test/helpers/scratch.js";

export const PAGE = "<main>\n  <h1>Plans</h1>\n  <button>Buy</button>\n</main>\n";
export const APP = { url: "http://localhost:5173/pricing", route: "/pricing" };
export const markAt = (file: string, line: number, more = {}) => ({
  locator: { kind: "source", file, line },
  el: { tag: "button" },
  ...more,
});

/** `sh` takes its prompt for a script, and `brief` prints what it was handed. */
const PROVIDERS = [
  { id: "sh", command: "sh", args: ["-c", "{prompt}"] },
  { id: "brief", command: "cat", args: ["{instructionFile}"] },
];

export async function bareDaemon(options: DaemonOptions = {}) {
  const root = options.cwd ?? scratchRepo({ "page.html": PAGE, "a.txt": "one\n", ".gitignore": ".env\n" });
  const daemon = await startDaemon({ port: 0, providers: PROVIDERS, ...options, cwd: root });
  onTestFinished(() => daemon.close());
  const { url, config } = daemon;

  async function request(route: string, body?: unknown, headers: Record<string, string> = {}) {
    const [method, where] = route.split(" ");
    const response = await fetch(url + where, {
      method,
      headers: { authorization: `Bearer ${config.token}`, "content-type": "application/json", ...headers },
      ...(body !== undefined && { body: typeof body === "string" ? body : JSON.stringify(body) }),
    });
    const isJson = response.headers.get("content-type")?.startsWith("application/json");
    return {
      status: response.status,
      headers: response.headers,
      body: isJson ? await response.json() : await response.text(),
    };
  }

  async function ok(route: string, body?: unknown) {
    const answer = await request(route, body);
    expect(answer, `${route}: ${JSON.stringify(answer.body)}`).toMatchObject({ status: 200 });
    return answer.body;
  }

  async function refused(route: string, body?: unknown) {
    const answer = await request(route, body);
    return { status: answer.status, ...answer.body };
  }

  async function settled(runId: string) {
    await expect
      .poll(async () => (await ok(`GET /run/${runId}`)).status)
      .not.toMatch(/^(pending|running|applying)$/);
    return ok(`GET /run/${runId}`);
  }

  const start = async (prompt: string, execution = {}, more = {}) =>
    (await ok("POST /run", { prompt, execution: { agentId: "sh", ...execution }, ...more })).runId as string;

  async function socket(query = "", token = config.token) {
    const ws = new WebSocket(`${url.replace("http", "ws")}/ws${query}`, {
      headers: { authorization: `Bearer ${token}` },
    });
    onTestFinished(() => ws.terminate());
    const frames = [];
    ws.on("message", (data: Buffer) => frames.push(JSON.parse(data.toString())));
    await once(ws, "open");
    const send = (frame: unknown) => ws.send(typeof frame === "string" ? frame : JSON.stringify(frame));
    const until = async (type: string, count = 1) => {
      await expect
        .poll(() => frames.filter((frame) => frame.type === type).length)
        .toBeGreaterThanOrEqual(count);
      return frames.filter((frame) => frame.type === type)[count - 1];
    };
    await until("session");
    return { ws, frames, send, until, events: () => frames.filter(({ seq }) => seq !== undefined) };
  }

  return {
    ...daemon,
    root,
    request,
    ok,
    refused,
    settled,
    socket,
    start,
    run: async (...args: Parameters<typeof start>) => settled(await start(...args)),
    followUp: async (runId: string, prompt: string, more = {}) =>
      settled((await ok(`POST /follow-up/${runId}`, { prompt, ...more })).runId),
    read: (file: string) => fs.readFileSync(path.resolve(root, file), "utf8"),
    history: async (subscription: object) => {
      const { send, until, events } = await socket("?live=0");
      send({ type: "subscribe", ...subscription });
      await until("subscribed");
      return events();
    },
    restart: async (between = () => {}) => {
      await daemon.close();
      between();
      return bareDaemon({ ...options, cwd: root });
    },
  };
}

export const typesOf = (events: { type: string }[]) => events.map(({ type }) => type);
