import { once } from "node:events";
import net from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { buildServer, DaemonService, resolveDaemonConfig, startDaemon } from "../dist/index.js";
import { APP, bareDaemon, markAt, scratchFolder, scratchRepo, writeFiles } from "./helpers/bare-daemon.js";

test("a program builds a daemon from its three parts, and can call the service with no server", async () => {
  const config = await resolveDaemonConfig({ cwd: scratchRepo(), port: 0 });
  const service = new DaemonService({ config });
  await service.init();
  const { sessionId } = await service.capture({ app: APP, element: markAt("a.txt", 1) });
  await expect(service.getSession({ sessionId: "../x" })).rejects.toMatchObject({ code: "BAD_REQUEST" });

  const app = await buildServer(service);
  onTestFinished(() => app.close());
  const url = await app.listen({ host: config.host, port: config.port });
  const answer = await fetch(`${url}/session/${sessionId}`, {
    headers: { authorization: `Bearer ${config.token}` },
  });
  expect(await answer.json()).toMatchObject({ id: sessionId, elements: [{ id: 1 }] });
});

test("a working tree has one daemon, until that one stops", async () => {
  const first = await bareDaemon();
  await expect(startDaemon({ cwd: first.root, port: 0 })).rejects.toMatchObject({
    code: "DAEMON_RUNNING",
    message: expect.stringContaining(first.url),
  });
  await first.ok("POST /stop");
  await first.closed;
  expect(await (await bareDaemon({ cwd: first.root })).ok("GET /health")).toMatchObject({
    repoRoot: first.root,
  });
});

test("a busy port is named, and leaves the project free for another try", async () => {
  const other = net.createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void other.close());
  await once(other, "listening");
  const { port } = other.address() as net.AddressInfo;
  const cwd = scratchRepo();
  await expect(startDaemon({ cwd, port })).rejects.toMatchObject({
    code: "PORT_IN_USE",
    message: expect.stringContaining(`${port}`),
  });
  expect((await bareDaemon({ cwd })).url).not.toContain(`:${port}`);
});

test("a broken config, a host that is not loopback and a missing folder each stop the start", async () => {
  const cwd = scratchRepo();
  writeFiles(cwd, { ".clicksmith/agents.config.json": "{ nope" });
  await expect(startDaemon({ cwd, port: 0 })).rejects.toMatchObject({ code: "INVALID_CONFIG" });
  await expect(resolveDaemonConfig({ cwd, host: "0.0.0.0" })).rejects.toThrow(/loopback/);
  await expect(resolveDaemonConfig({ cwd: `${scratchFolder()}/gone` })).rejects.toMatchObject({
    code: "BAD_CWD",
  });
});
