import { once } from "node:events";
import http from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import WebSocket from "ws";
import { scratchFolder, writeFiles } from "../../core/test/helpers/scratch.js";
import { startService } from "../../mcp/test/service.js";
import { buildServer } from "../src/index.js";

export async function startServer() {
  const panelDir = scratchFolder("panel");
  writeFiles(panelDir, { "index.html": "<p>Panel</p>", "assets/app.js": "1", "private.js": "2" });
  const { service } = await startService(undefined, { panelDir });
  const app = await buildServer(service);
  const url = await app.listen({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => app.close());
  const owner = { authorization: `Bearer ${service.config.token}` };

  /** Through `node:http`, because `fetch` sets Host by itself. */
  async function request(route: string, headers: object = owner, body?: string | Buffer) {
    const [method, path] = route.split(" ");
    const [response] = await once(http.request(url, { method, path, headers }).end(body), "response");
    const raw = await text(response);
    const isJson = response.headers["content-type"]?.startsWith("application/json");
    return { status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(raw) : raw };
  }

  async function connect(credential = service.config.token) {
    const socket = new WebSocket(`${url.replace("http", "ws")}/ws`, [
      "clicksmith.v1",
      `bearer.${credential}`,
    ]);
    onTestFinished(() => socket.terminate());
    const frames = [];
    socket.on("message", (data: Buffer) => frames.push(JSON.parse(data.toString())));
    await once(socket, "open");
    const count = (type: string) => frames.filter((frame) => frame.type === type).length;
    /** Sends frames, and resolves when the server has handled them. */
    async function send(...sent: unknown[]) {
      const pongs = count("pong");
      for (const frame of [...sent, { type: "ping" }])
        socket.send(typeof frame === "string" ? frame : JSON.stringify(frame));
      await expect.poll(() => count("pong")).toBe(pongs + 1);
    }
    await send();
    return { frames, send, count };
  }

  async function run(script: string) {
    const { runId } = await service.run({ prompt: script, execution: { agentId: "sh" } });
    await expect.poll(async () => (await service.getRun({ runId })).status).toBe("plan-ready");
    return runId;
  }

  return { service, url, owner, request, connect, run };
}
