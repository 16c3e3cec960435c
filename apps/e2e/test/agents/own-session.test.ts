// An agent that the user started by hand takes requests through `clicksmith mcp`.
import fs from "node:fs";
import { createRepository } from "@clicksmith/daemon/testing";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { CLI_BIN } from "../../src/support/cli.js";
import { spawnDaemon } from "../../src/support/daemon-process.js";
import { FakeModel } from "../../src/support/fake-model.js";
import { connectMcp } from "../../src/support/mcp-stdio.js";
import { cliEnvironment, REAL_CLIS } from "../../src/support/real-clis.js";

const tmpDir = process.env.TEST_SCRATCH;
const PNG =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

async function project() {
  const { root } = await createRepository({ tmpDir, files: { "index.html": "<button>Buy</button>\n" } });
  const { client, stop } = await spawnDaemon(root);
  onTestFinished(stop);
  const handOff = async (prompt: string) => {
    const { sessionId } = await client.capture({
      app: { url: "http://localhost:5173/", route: "/" },
      element: {
        locator: { kind: "source", file: "index.html", line: 1 },
        el: { tag: "button" },
        screenshot: `data:image/png;base64,${PNG}`,
      },
    });
    return (await client.handOff({ sessionId, prompt })).text;
  };
  const expectWaiting = (is: boolean) =>
    expect
      .poll(async () => Boolean((await client.listProviders()).isSessionWaiting), { timeout: 90_000 })
      .toBe(is);
  return { root, handOff, expectWaiting };
}

test("each request goes to one session, once, and none to a session that has gone", async () => {
  const { root, handOff, expectWaiting } = await project();
  const [gone, mcp] = [await connectMcp(root), await connectMcp(root)];
  onTestFinished(() => mcp.close());
  const wait = async (timeoutSeconds?: number, session = mcp) =>
    (await session.callTool({ name: "wait_for_request", arguments: { timeoutSeconds } })).content;
  wait(undefined, gone).catch(() => {});
  await expectWaiting(true);
  await gone.close();
  await expectWaiting(false);

  const early = await handOff("Sent between two calls");
  expect(await wait()).toMatchObject([{ text: early }, { type: "image", data: PNG }]);
  expect(fs.readFileSync(JSON.parse(/Image 1 is the file (".*")/.exec(early)[1]), "base64")).toBe(PNG);
  const waiting = wait();
  await expectWaiting(true);
  await handOff("Make it teal");
  expect((await waiting)[0].text).toMatch(/Make it teal[^]*<button>Buy/);
  expect(await wait(0)).toMatchObject([{ text: expect.stringContaining("No request came") }]);
});

test.each([
  ["claude", ["--print", "Listen", "--allowedTools", "mcp__clicksmith"]],
  ["codex", ["exec", "Listen"]],
])("%s, started by hand, gets the request as its tool's answer", async (id, args) => {
  const { root, handOff, expectWaiting } = await project();
  const model = await FakeModel.start();
  onTestFinished(() => model.close());
  const options = {
    cwd: root,
    env: cliEnvironment(tmpDir, model.url),
    extendEnv: false,
    stdin: "ignore",
  } as const;
  const state = ["--env", `XDG_STATE_HOME=${process.env.XDG_STATE_HOME}`];
  await execa(id, ["mcp", "add", "clicksmith", ...state, "--", process.execPath, CLI_BIN, "mcp"], options);
  model.script(REAL_CLIS[id].mcp("clicksmith", "wait_for_request"));
  const session = execa(id, args, options);
  await expectWaiting(true);
  await handOff("Make it teal");
  await session;
  expect(model.lastRequest).toContain("Make it teal");
});

test("past 20 requests that nobody has taken, one more is refused", async () => {
  const { handOff } = await project();
  for (let sent = 0; sent < 20; sent++) await handOff("Go");
  await expect(handOff("Go")).rejects.toMatchObject({ code: "RUN_BUSY" });
});
