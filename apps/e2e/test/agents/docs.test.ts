import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { readSettings } from "@clicksmith/daemon";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { CLI_BIN } from "../../src/support/cli.js";
import { answerAll, createCliContext } from "../../src/support/cli-context.js";
import { example } from "../../src/support/manual.js";
import { REAL_CLIS } from "../../src/support/real-clis.js";

const PAGE = fs.readFileSync(fileURLToPath(new URL("../../../../docs/agents.md", import.meta.url)), "utf8");

test("the config in docs/agents.md is valid", async () => {
  const { cwd, daemon, cleanup } = await createCliContext();
  onTestFinished(cleanup);
  fs.writeFileSync(
    path.join(cwd, ".clicksmith/agents.config.json"),
    example("docs/agents.md", "`.clicksmith/agents.config.json`"),
  );
  const { providers } = await readSettings(daemon.config);
  expect(providers.default()?.id).toBe("codex");
  expect(providers.all.map(({ id }) => id)).toEqual(expect.arrayContaining(["goose", "script"]));
});

test.each(["claude", "codex", "gemini"] as const)(
  "its line for %s gives that agent the marks",
  async (id) => {
    const { client, model, cwd, env, cleanup } = await createCliContext();
    onTestFinished(cleanup);
    await client.capture({
      app: { url: "http://localhost:5173/", route: "/" },
      element: {
        locator: { kind: "source", file: "README.md", line: 1 },
        el: { tag: "h1", text: "Marked heading" },
      },
    });
    const bin = path.join(env.HOME, "bin");
    fs.mkdirSync(bin);
    fs.writeFileSync(path.join(bin, "clicksmith"), `#!/bin/sh\nexec node '${CLI_BIN}' "$@"\n`, {
      mode: 0o755,
    });
    env.PATH = `${bin}${path.delimiter}${env.PATH}`;
    const line = new RegExp(`\`(${id} mcp add .*?)\``).exec(PAGE)?.[1] ?? "";
    await execa(line, { shell: true, cwd, env, extendEnv: false, stdin: "ignore" });

    model.script(REAL_CLIS[id].mcp("clicksmith", "list_elements"));
    const agent = await client.createAgent({ provider: id, cwd, initialPrompt: "What did I mark?" });
    await answerAll(client, agent.id, { behavior: "allow" });
    expect(model.lastRequest).toContain("Marked heading");
  },
);
