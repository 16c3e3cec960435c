import fs from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { newRecord } from "../../src/agents/store/record.js";
import { isAlive } from "../helpers/processes.js";
import { owner, startEngine } from "./engine.js";

const filesIn = (folder: string) =>
  fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));

test("a starting daemon reads none of 5,000 stored conversations", async () => {
  const before = await startEngine();
  const open = await before.create();
  await before.turn(open, "hello");
  await before.close();
  for (let index = 0; index < 5000; index++) {
    const folder = path.join(before.context.config.userStateDir, "agents", `a${index}`);
    fs.mkdirSync(folder);
    fs.writeFileSync(
      path.join(folder, "agent.json"),
      JSON.stringify(newRecord({ id: `a${index}`, provider: "unruly", cwd: before.cwd })),
    );
  }

  const reads = vi.spyOn(fs, "readFileSync");
  const recordsRead = () => reads.mock.calls.filter(([file]) => String(file).endsWith("agent.json")).length;
  const { agents } = await startEngine({ cwd: before.cwd });
  expect(recordsRead()).toBe(0);
  expect(agents.operations.listAgents({}, owner).agents).toMatchObject([{ id: open, status: "idle" }]);
  expect(recordsRead()).toBe(1);
  reads.mockRestore();
  expect([agents.ids().length, agents.has("a7"), agents.has("a5000"), agents.has("../agents/a7")]).toEqual([
    5001,
    true,
    false,
    false,
  ]);
  expect((await agents.operations.listPersistedAgents({})).agents).toHaveLength(5001);
});

test("a damaged record costs no other, says what is wrong, and can be purged", async () => {
  const before = await startEngine();
  const [agentId, sound] = [await before.create(), await before.create()];
  await before.close();
  fs.writeFileSync(path.join(before.context.config.userStateDir, "agents", agentId, "agent.json"), "{");

  const { agents } = await startEngine({ cwd: before.cwd, logLevel: "silent" });
  expect(agents.operations.listAgents({}, owner).agents).toMatchObject([{ id: sound }]);
  expect((await agents.operations.listPersistedAgents({})).agents).toMatchObject([{ id: sound }]);
  expect(() => agents.operations.getAgent({ agentId }, owner)).toThrow(/agent.json is damaged/);
  await agents.operations.deleteAgent({ agentId, purge: true }, owner);
  expect(agents.ids()).toEqual([sound]);
});

test("no late write brings a purged agent back", async () => {
  const engine = await startEngine({ timeouts: { interruptMs: 100 } });
  const agentId = await engine.create();
  engine.send(agentId, "late");
  engine.send(agentId, "queued");
  await expect.poll(() => engine.textOf(agentId)).toBe("begun");
  const { persistence: handle } = engine.agents.operations.getAgent({ agentId }, owner);
  const purged = engine.agents.operations.deleteAgent({ agentId, purge: true }, owner);
  const resumed = engine.agents.operations.resumeAgent({ handle });
  await purged;
  await expect(resumed).rejects.toMatchObject({ code: "HANDLE_NOT_FOUND" });
  expect(isAlive(engine.trace("initialize")[0].pid)).toBe(false);
  await engine.close();
  expect(filesIn(engine.context.config.userStateDir).filter((file) => file.includes(agentId))).toEqual([]);
});

test("announced models outlast a restart, and a chosen one is set at each start", async () => {
  const before = await startEngine();
  expect(before.agents.factsOf("unruly").models).toBeUndefined();
  const agentId = await before.create("unruly", { model: "large" });
  await before.close();
  const engine = await startEngine({ cwd: before.cwd });
  expect(engine.agents.factsOf("unruly").models?.map(({ id }) => id)).toEqual(["small", "large"]);
  expect((await engine.turn(agentId, "hello")).model).toBe("large");
  expect(engine.trace("session/set_model")).toHaveLength(2);
  // A session that was never prompted is not worth loading.
  expect(engine.trace("session/load")).toEqual([]);
});

test.each(["127.0.0.1", "localhost", "[::1]", "LOCALHOST.", "127.1"])(
  "an entry for this daemon at %s gets the agent's own credential, for as long as its process lives",
  async (host) => {
    const engine = await startEngine();
    engine.context.url = "http://127.0.0.1:8722";
    const other = { url: "http://127.0.0.1:8723/mcp/agents", headers: { Authorization: "Bearer theirs" } };
    const own = { url: `http://${host}:8722/mcp/agents`, headers: { authorization: "Bearer test-token" } };
    const agentId = await engine.create("unruly", { mcpServers: { other, own } });

    const [{ params }] = engine.trace("session/new");
    expect(params.mcpServers).toMatchObject([
      { name: "other", url: other.url, headers: [{ value: "Bearer theirs" }] },
      { name: "own", url: "http://127.0.0.1:8722/mcp/agents" },
    ]);
    const credential = params.mcpServers[1].headers[0].value.replace("Bearer ", "");
    expect(engine.context.credentials.identify(credential)).toEqual({ role: "agent", agentId });
    const stored = filesIn(engine.context.config.userStateDir)
      .map((file) => fs.readFileSync(file, "utf8"))
      .join();
    expect(stored + JSON.stringify(params)).not.toContain("test-token");
    expect(stored).not.toContain(credential);
    await engine.agents.operations.deleteAgent({ agentId }, owner);
    expect(engine.context.credentials.identify(credential)).toBeUndefined();
  },
);

test("any other entry that holds the owner's token is refused", async () => {
  const engine = await startEngine();
  const mcpServers = { bridge: { command: "bridge", env: { TOKEN: "test-token" } } };
  await expect(engine.create("unruly", { mcpServers })).rejects.toThrow(/"bridge" holds the owner's token/);
  expect(engine.trace("initialize")).toEqual([]);
});
