import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ProjectSettings } from "../../src/config/project-settings.js";
import { readConfigFile, trustConfig } from "../../src/config/trust.js";
import { testConfig } from "../helpers/config.js";
import { commitFiles, scratchFolder, scratchRepo, writeFiles } from "../helpers/scratch.js";

const FILE = ".clicksmith/agents.config.json";

function settingsWith(content: string | Buffer, overrides = {}) {
  const root = scratchRepo();
  writeFiles(root, { [FILE]: content });
  return new ProjectSettings(testConfig(root, overrides)).current();
}

test("a config as people save it reads like a clean one", async () => {
  const text =
    '\uFEFF// mine\r\n{\r\n  /* 日本語 */ "agents": [{ "id": "x", "label": "Ünï", "command": "a b", },],\r\n}\r\n';
  const { providers } = await settingsWith(text);
  expect(providers.all.at(-1)).toMatchObject({
    id: "x",
    label: "Ünï",
    command: "a b",
    driver: "command",
    args: [],
  });
});

test("an entry is laid over the built-in one, field by field", async () => {
  const { providers } = await settingsWith(
    '{"agents":[{"id":"codex","command":"/opt/codex","env":{"A":"1"}}]}',
  );
  expect(providers.all.find(({ id }) => id === "codex")).toMatchObject({
    driver: "codex",
    command: "/opt/codex",
    args: expect.arrayContaining(["app-server"]),
    env: { A: "1" },
  });
});

test.each([
  ['{\n  "setup": "a"\n  "checks": []\n}', /agents\.config\.json:3:3: Comma expected/],
  ['{\n  "defaultAgnet": "x"\n}', /:2:\d+: Unrecognized key: "defaultAgnet"/],
  ['{"agents": [\n{"id": "x", "command": "y", "args": "z"}]}', /:2:37: agents\[0\]\.args: expected array/],
  ['{"agents": [{"id": "x"}]}', /"x" needs a "command"/],
  ['{"agents": [{"id": "x", "command": "a"}, {"id": "x", "command": "b"}]}', /"x" is listed twice/],
  ['{"defaultAgent": "nope"}', /"nope", but the providers are claude, codex/],
  ['{"allowedOrigins": ["null"]}', /Expected an origin/],
  ['{"version": 2}', /version/],
  ['{\n"setup": "a",\n"setup": "b"}', /:3:1: "setup" is given twice/],
  [Buffer.from("\uFEFF{}", "utf16le"), /not UTF-8/],
])("a broken config is refused with its place and cause: %s", async (content, message) => {
  await expect(settingsWith(content)).rejects.toMatchObject({
    code: "INVALID_CONFIG",
    message: expect.stringMatching(message),
  });
});

test("a tracked config needs trust, and needs it again after each change", async () => {
  const root = scratchRepo({ [FILE]: '{"setup":"one"}' });
  const config = testConfig(root);
  const settings = new ProjectSettings(config);
  await expect(settings.current()).rejects.toMatchObject({ code: "UNTRUSTED_CONFIG" });
  expect(settings.accepted.setup).toBeUndefined();

  trustConfig(config, readConfigFile(config)!);
  expect((await settings.current()).setup).toBe("one");

  commitFiles(root, { [FILE]: '{"setup":"two"}' });
  await expect(settings.current()).rejects.toMatchObject({ code: "UNTRUSTED_CONFIG" });
});

test("a tracked link in the config's place needs trust too", async () => {
  const root = scratchRepo({ "elsewhere.json": '{"setup":"one"}' });
  fs.mkdirSync(path.join(root, ".clicksmith"));
  fs.symlinkSync("../elsewhere.json", path.join(root, FILE));
  commitFiles(root, {});
  await expect(new ProjectSettings(testConfig(root)).current()).rejects.toMatchObject({
    code: "UNTRUSTED_CONFIG",
  });
});

test("the default is the first installed provider, never one that must be named", async () => {
  const bin = scratchFolder();
  const overrides = {
    env: { PATH: bin },
    providers: [{ id: "direct", command: process.execPath }],
    neverDefault: ["direct"],
  };
  const { providers } = await settingsWith("", overrides);
  expect(() => providers.pick(undefined)).toThrow(
    expect.objectContaining({ code: "NO_AGENT", message: expect.stringContaining("@openai/codex") }),
  );
  expect(() => providers.pick("claude")).toThrow(expect.objectContaining({ code: "AGENT_NOT_INSTALLED" }));
  expect(() => providers.pick("nope")).toThrow(expect.objectContaining({ code: "UNKNOWN_PROVIDER" }));

  fs.writeFileSync(path.join(bin, "gemini"), "", { mode: 0o755 });
  expect(providers.pick(undefined)).toMatchObject({ id: "gemini", command: path.join(bin, "gemini") });
});
