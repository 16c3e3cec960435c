import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { CreateAgentOptions } from "@clicksmith/client";
import { readSettings } from "@clicksmith/daemon";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { descendants, isAlive } from "../../../../../packages/core/test/helpers/processes.js";
import { answerAll, lastTurn } from "../../../src/support/cli-context.js";
import { createSubject, PNG, type Subject, type SubjectId } from "./subject.js";

const ECHO_SERVER = fileURLToPath(new URL("../fixtures/echo-server.mjs", import.meta.url));
const GARBLE = fileURLToPath(new URL("../fixtures/garble.mjs", import.meta.url));
const ALLOW = { behavior: "allow" } as const;

const MODES: Record<SubjectId, { all: string[]; first: string; strictest: string }> = {
  claude: {
    all: ["plan", "default", "acceptEdits", "bypassPermissions"],
    first: "default",
    strictest: "plan",
  },
  codex: { all: ["read-only", "auto", "full-access"], first: "auto", strictest: "read-only" },
  gemini: { all: ["plan", "default", "autoEdit", "yolo"], first: "default", strictest: "plan" },
  opencode: { all: ["plan", "build"], first: "build", strictest: "plan" },
  scripted: {
    all: ["plan", "default", "acceptEdits", "bypassPermissions"],
    first: "default",
    strictest: "plan",
  },
};

/** What every provider must do alike. Gemini tells its host of no to-dos, and it and OpenCode ask no questions. */
export function conformance(id: SubjectId) {
  let subject: Subject;
  const create = async (config: Partial<CreateAgentOptions> = {}) =>
    (await subject.client.createAgent({ provider: id, cwd: subject.cwd, ...config })).id;
  const only = (...ids: SubjectId[]) => ids.filter((each) => each === id);
  const exists = (name: string) => fs.existsSync(path.join(subject.cwd, name));

  async function turn(
    agentId: string,
    text: string,
    response: Parameters<typeof answerAll>[2] = ALLOW,
    options = {},
  ) {
    await subject.client.sendMessage(agentId, text, options);
    const asked = await answerAll(subject.client, agentId, response);
    return { asked, ...(await lastTurn(subject.client, agentId)) };
  }

  describe(`${id} conforms`, () => {
    beforeAll(async () => {
      subject = await createSubject(id);
    });
    afterEach(async () => {
      for (const agent of await subject.client.listAgents()) await subject.client.deleteAgent(agent.id);
    });
    afterAll(() => subject.cleanup());

    test("streams text and reasoning in fragments, and takes an image and a long prompt", async () => {
      const agentId = await create();
      expect(subject.model.calls).toBe(0);
      subject.will({ think: "Ponder" }, { say: "Grüße, 世界, and more than one fragment" });
      const { items, reply, end } = await turn(agentId, "Say hello");
      expect(reply).toBe("Grüße, 世界, and more than one fragment");
      expect(items.map((item) => (item.type === "reasoning" ? item.text : "")).join("")).toContain("Ponder");
      expect(items.filter(({ type }) => type === "user_message")).toHaveLength(1);
      expect(end).toMatchObject({ type: "turn_completed" });

      subject.willTell();
      const long = `${"word ".repeat(40_000)}the-end`;
      const second = await turn(agentId, long, ALLOW, { images: [{ data: PNG, mimeType: "image/png" }] });
      const { conversation, sawImage } = subject.told(second.reply);
      expect(sawImage).toBe(true);
      expect(conversation.includes(long)).toBe(true);
    });

    test("takes a message that is an image alone", async () => {
      subject.willTell();
      const images = [{ data: PNG, mimeType: "image/png" }];
      const { reply, end } = await turn(await create(), "", ALLOW, { images });
      expect(end).toMatchObject({ type: "turn_completed" });
      expect(subject.told(reply).sawImage).toBe(true);
    });

    test("runs a command that is allowed, and goes on without one that is denied", async () => {
      const agentId = await create();
      const command = "echo ran > allowed.txt && echo printed-$((40 + 2))";
      subject.will({ shell: command }, { say: "Ran it" });
      const allowed = await turn(agentId, "Run it");
      expect(allowed.asked).toMatchObject([
        { provider: id, name: "Bash", kind: "shell", input: { command } },
      ]);
      expect(exists("allowed.txt")).toBe(true);
      expect(allowed.items.findLast(({ type }) => type === "tool_call")).toMatchObject({
        tool: "Bash",
        status: "completed",
        output: expect.stringContaining("printed-42"),
      });

      subject.will({ shell: "touch denied.txt" }, { say: "Left it" });
      const denied = await turn(agentId, "Run it", { behavior: "deny" });
      expect(denied).toMatchObject({
        asked: [{ kind: "shell" }],
        reply: "Left it",
        end: { type: "turn_completed" },
      });
      expect(denied.items.findLast(({ type }) => type === "tool_call")).toMatchObject({ status: "failed" });

      subject.will({ shell: "touch denied.txt" });
      await turn(agentId, "Run it", { behavior: "allow", updatedInput: { command: "touch other.txt" } });
      expect(exists("denied.txt")).toBe(false);
    });

    test("a cancel ends the running command or withdraws the request, and the same process goes on", async () => {
      const { client, cwd } = subject;
      const agentId = await create();
      const program = descendants()[0]?.pid as number;
      subject.will({ shell: "echo $$ > command.pid; exec sleep 600" });
      await client.sendMessage(agentId, "Wait");
      await client.respondToPermission(agentId, (await client.waitForPermission(agentId)).id, ALLOW);
      const pid = () =>
        exists("command.pid") ? Number(fs.readFileSync(path.join(cwd, "command.pid"), "utf8")) : 0;
      await expect.poll(pid).toBeGreaterThan(0);
      await client.cancelAgent(agentId);
      await client.waitForAgentIdle(agentId);
      expect((await lastTurn(client, agentId)).end).toMatchObject({ type: "turn_canceled" });
      await expect.poll(() => isAlive(pid())).toBe(false);

      subject.will({ shell: "touch withdrawn.txt" });
      await client.sendMessage(agentId, "Ask");
      await client.waitForPermission(agentId);
      await client.cancelAgent(agentId);
      expect(await client.waitForAgentIdle(agentId)).toMatchObject({
        status: "idle",
        pendingPermissions: [],
      });

      subject.will({ say: "Still here" });
      expect(await turn(agentId, "Next")).toMatchObject({
        reply: "Still here",
        end: { type: "turn_completed" },
      });
      expect(exists("withdrawn.txt")).toBe(false);
      expect(isAlive(program)).toBe(true);
    });

    test("lists its modes strictest first, and the strictest writes nothing by itself", async () => {
      const { all, first, strictest } = MODES[id];
      const agentId = await create();
      const agent = await subject.client.getAgent(agentId);
      expect(agent.availableModes.map((mode) => mode.id)).toEqual(all);
      expect(agent.currentModeId).toBe(first);
      await expect(subject.client.setAgentMode(agentId, "reckless")).rejects.toMatchObject({
        code: "UNKNOWN_MODE",
      });

      subject.will({ write: "written.txt", content: "x\n" });
      await turn(agentId, "Write");
      expect(exists("written.txt")).toBe(true);

      await subject.client.setAgentMode(agentId, strictest);
      subject.will(
        { write: "planned.txt", content: "x\n" },
        { shell: "touch planned.txt" },
        { say: "Planned" },
      );
      expect((await turn(agentId, "Write", { behavior: "deny" })).reply).toBe("Planned");
      expect(exists("planned.txt")).toBe(false);
      expect((await subject.client.getAgent(agentId)).currentModeId).toBe(strictest);
    });

    test("calls MCP servers, asks nothing about ClickSmith's own, and shows no credential in its arguments", async () => {
      const { daemon } = subject;
      const agentId = await create({
        mcpServers: {
          echo: { command: process.execPath, args: [ECHO_SERVER], env: { ECHO_WORD: "periwinkle" } },
          control: { url: `${daemon.url}/mcp/agents`, headers: { Authorization: daemon.agentMcpAuthHeader } },
        },
      });
      subject.will({ mcp: "reveal", server: "echo" });
      const { items } = await turn(agentId, "Call it");
      expect(items.findLast(({ type }) => type === "tool_call")).toMatchObject({
        status: "completed",
        output: expect.stringContaining("The word is periwinkle"),
      });

      subject.will({ mcp: "list_agents", server: "control" });
      const own = await turn(agentId, "Call it");
      expect(own.asked).toEqual([]);
      expect(own.items.findLast(({ type }) => type === "tool_call")).toMatchObject({ status: "completed" });
      expect(
        descendants()
          .map(({ args }) => args)
          .join("\n"),
      ).not.toMatch(/periwinkle|Bearer/);
    });

    test("a crash fails its turn alone, and the conversation goes on with its history, which is not shown again", async () => {
      const { client } = subject;
      const agentId = await create();
      subject.will({ say: "Noted" });
      await turn(agentId, "Remember the word marzipan");
      subject.will({ shell: "touch never.txt" });
      await client.sendMessage(agentId, "Ask");
      await client.waitForPermission(agentId);
      process.kill(descendants()[0]?.pid as number, "SIGKILL");
      expect(await client.waitForAgentIdle(agentId)).toMatchObject({
        status: "error",
        lastError: expect.stringContaining("SIGKILL"),
      });

      subject.will({ say: "Back" });
      const { items, reply } = await turn(agentId, "Are you there?");
      expect(reply).toBe("Back");
      expect(items.filter(({ type }) => !type.endsWith("_message"))).toEqual([]);
      subject.willTell();
      const { conversation } = subject.told((await turn(agentId, "What was it?")).reply);
      expect(conversation).toContain("Remember the word marzipan");
      // The provider itself remembers: the daemon did not have to retell it.
      expect(conversation).not.toContain("<earlier>");
    });

    test("half a line or a 5 MB one fails its turn alone, and a stray line does no harm", async () => {
      const { providers } = await readSettings(subject.daemon.config);
      const real = providers.pick(id);
      const garbled = {
        ...real,
        id: "garbled",
        command: process.execPath,
        args: [GARBLE, real.command, ...real.args],
      };
      fs.writeFileSync(
        path.join(subject.cwd, ".clicksmith/agents.config.json"),
        JSON.stringify({ agents: [garbled] }),
      );
      const agentId = await create({ provider: "garbled" });
      for (const say of ["@half", "@huge"]) {
        subject.will({ say });
        expect((await turn(agentId, "Speak")).end).toMatchObject({
          type: "turn_failed",
          error: expect.stringContaining("printed a line that is not JSON"),
        });
      }
      subject.will({ say: "@noise" });
      expect(await turn(agentId, "Speak")).toMatchObject({
        reply: "@noise",
        end: { type: "turn_completed" },
      });
    });

    test.for(only("claude", "codex", "opencode", "scripted"))("shows its to-dos", async () => {
      subject.will({ todo: ["Paint the button"] });
      const { items } = await turn(await create(), "Plan");
      expect(items).toContainEqual({
        type: "todo",
        items: [{ text: "Paint the button", status: "pending" }],
      });
    });

    test.for(only("claude", "codex", "scripted"))(
      "puts a question with its choices, and gets the answer",
      async () => {
        const { client } = subject;
        const agentId = await create();
        subject.will({ ask: "Which colour?", options: ["Red", "Blue"] }, { say: "{result}" });
        await client.sendMessage(agentId, "Ask me");
        const request = await client.waitForPermission(agentId);
        expect(request).toMatchObject({
          kind: "question",
          questions: [{ question: "Which colour?", options: [{ label: "Red" }, { label: "Blue" }] }],
        });
        const answers = { [request.questions?.[0]?.id as string]: "Mauve, please" };
        await client.respondToPermission(agentId, request.id, { behavior: "allow", answers });
        await client.waitForAgentIdle(agentId);
        expect(subject.told((await lastTurn(client, agentId)).reply).conversation).toContain("Mauve, please");
      },
    );
  });
}
