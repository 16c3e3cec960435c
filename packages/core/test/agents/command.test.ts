import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { isAlive } from "../helpers/processes.js";
import { nodeCommand, owner, startEngine } from "./engine.js";

const PRINT_ARGS = "console.log(JSON.stringify(process.argv.slice(1)))";

async function ask(provider: object, text: string) {
  const engine = await startEngine({ providers: [provider] });
  fs.mkdirSync(path.join(engine.cwd, "sub folder"));
  return { ...(await engine.turn(await engine.create("tool"), text)), engine };
}

test("placeholders are filled once, and no shell reads them", async () => {
  const prompt = "{cwd} $& $(touch made) `id` 'größe' \"x\"\r\n";
  const { text, engine } = await ask(
    nodeCommand("tool", PRINT_ARGS, "{prompt}", "in={cwd}", "{other}{constructor}"),
    prompt,
  );
  expect(JSON.parse(text)).toEqual([prompt, `in=${engine.cwd}`, "{other}{constructor}"]);
});

test("stdin is closed, and the entry's cwd and env hold", async () => {
  const code = 'console.log(JSON.stringify([fs.readFileSync(0, "utf8"), process.cwd(), process.env.ASKED]))';
  const { text, engine } = await ask(
    { ...nodeCommand("tool", code), cwd: "sub folder", env: { ASKED: "<{prompt}>" } },
    "hi",
  );
  expect(JSON.parse(text)).toEqual(["", path.join(engine.cwd, "sub folder"), "<hi>"]);
});

test.each([
  ["200 KB", "x".repeat(200 * 1024), /"\{prompt\}" of provider tool comes to 200 KB.*\{instructionFile\}/],
  ["a NUL", "a\0b", /NUL.*\{instructionFile\}/],
])("a prompt of %s fails as an argument, and arrives as a file", async (_, prompt, error) => {
  expect(await ask(nodeCommand("tool", PRINT_ARGS, "{prompt}"), prompt)).toMatchObject({
    status: "error",
    lastError: expect.stringMatching(error),
  });
  const cat = nodeCommand(
    "tool",
    "fs.createReadStream(process.argv[1]).pipe(process.stdout)",
    "{instructionFile}",
  );
  expect((await ask(cat, prompt)).text).toBe(prompt);
});

test.each([
  ['console.error("no such model"); process.exit(3)', "tool exited with code 3: no such model"],
  ['process.kill(process.pid, "SIGKILL")', "tool was ended by SIGKILL."],
])("%s is a failure", async (code, lastError) => {
  expect(await ask(nodeCommand("tool", code), "go")).toMatchObject({ status: "error", lastError });
});

test("text is exact when characters are split across chunks", async () => {
  const code = `(async () => {
    for (const byte of Buffer.from("\\ufeffé😀\\r\\n")) await new Promise((done) => process.stdout.write(Buffer.of(byte), () => setTimeout(done, 2)));
    process.stdout.write("語😀".repeat(200000));
  })()`;
  const { text, engine, id } = await ask(nodeCommand("tool", code), "go");
  expect(text === `\ufeffé😀\r\n${"語😀".repeat(200_000)}`).toBe(true);
  expect(engine.items(id).every((item) => "text" in item && item.text.isWellFormed())).toBe(true);
});

test("a child that is left holding stdout does not hold the turn", async () => {
  const code =
    'const child = child_process.spawn("sleep", ["600"], { stdio: "inherit" }); child.unref(); console.log(child.pid)';
  const { status, text } = await ask(nodeCommand("tool", code), "go");
  expect(status).toBe("idle");
  expect(isAlive(Number(text))).toBe(false);
});

test("a command that prints its result and never exits is ended by a cancel", async () => {
  const engine = await startEngine({
    providers: [nodeCommand("tool", "console.log(process.pid); setInterval(() => {}, 1e6)")],
  });
  const agentId = await engine.create("tool");
  engine.send(agentId, "go");
  await expect.poll(() => engine.textOf(agentId)).toMatch(/\n/);
  expect(await engine.agents.operations.cancelAgent({ agentId }, owner)).toMatchObject({
    status: "idle",
    lastError: undefined,
  });
  expect(isAlive(Number(engine.textOf(agentId)))).toBe(false);
  expect(engine.events(agentId).at(-1)?.type).toBe("turn_canceled");
});
