import { once } from "node:events";
import net from "node:net";
import { DaemonClient } from "@clicksmith/client";
import { createDaemonTestContext, type DaemonTestOptions } from "@clicksmith/daemon/testing";
import { onTestFinished } from "vitest";

export const script = [
  { when: /Run: (.*)/, steps: [{ shell: "{1}" }, { say: "Ran." }] },
  { when: "Hang", steps: [{ hang: true }] },
  { when: "Flood", steps: [{ flood: 3000 }] },
  { when: "Write", steps: [{ write: "new.txt", content: "new\n" }] },
  { say: "Hello." },
];

export async function start(options: DaemonTestOptions = {}) {
  const context = await createDaemonTestContext({
    tmpDir: process.env.TEST_SCRATCH,
    scripts: { claude: script },
    ...options,
  });
  onTestFinished(context.cleanup);
  return {
    ...context,
    createAgent: (title?: string) =>
      context.client.createAgent({ provider: "claude", cwd: context.cwd, title }),
  };
}

/** A client whose line to the daemon the test can cut. */
export async function clientBehindRelay(daemon, options = {}) {
  const sockets = new Set<net.Socket>();
  let isCut = false;
  const server = net.createServer((near) => {
    if (isCut) return near.destroy();
    const far = net.connect(daemon.port, "127.0.0.1");
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `ws://127.0.0.1:${server.address().port}/ws`;
  const client = new DaemonClient({ url, authHeader: daemon.agentMcpAuthHeader, ...options });
  const events = [];
  client.on((event) => events.push(event));
  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(async () => {
    await client.close();
    cut();
    server.close();
  });
  await client.connect();
  const states = () => events.flatMap((event) => (event.type === "connection" ? [event.state] : []));
  return { client, events, states, cut, mend: () => (isCut = false) };
}

export const mark = {
  app: { url: "http://localhost:5173/", route: "/" },
  element: { locator: { kind: "source", file: "README.md", line: 1 }, el: { tag: "h1" } },
};
