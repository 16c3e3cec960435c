// After an edit: `look` beside the five calls of @playwright/mcp that tell an agent the same.
import fs from "node:fs";
import path from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { execa } from "execa";
import { chromiumOptions } from "../../support/chromium.js";
import { CLI_BIN, Cli } from "../../support/cli.js";
import { configureWriter, startDev } from "../../support/dev-session.js";
import { createExampleApp } from "../../support/example-app.js";
import { createFixtureApp, type FixtureApp, writeFiles } from "../../support/fixture-app.js";
import { manyModules } from "../../support/many-modules.js";
import { startPlainVite } from "../../support/plain-vite.js";
import { interleave, type Row, time, within } from "../measure.js";

const ROUNDS = Number(process.env.ROUNDS ?? 11);
const PEER = "@playwright/mcp@0.0.88";

type ToolCall = [name: string, input: Record<string, unknown>];

export default async function* look(scratch: string): AsyncIterable<Row> {
  await execa("npm", ["install", "--prefix", scratch, "--no-audit", "--no-fund", PEER]);
  const peer = path.join(scratch, "node_modules/.bin/playwright-mcp");
  yield* measure(peer, "the example", createExampleApp, "src/App.jsx");
  yield* measure(
    peer,
    "1,000 modules",
    () => createFixtureApp("react", { files: manyModules(1000) }),
    "src/Title.jsx",
  );
}

export async function* measure(
  peerProgram: string,
  name: string,
  create: () => Promise<FixtureApp>,
  file: string,
): AsyncIterable<Row> {
  const [app, plainApp] = [await create(), await create()];
  configureWriter(app);
  const before = fs.readFileSync(path.join(app.root, file), "utf8");
  const [dev, plain] = await Promise.all([startDev(app), startPlainVite(plainApp)]);
  const runId = await dev.change({});
  const { sandbox } = await dev.client.getRun(runId);
  const token = (await new Cli(app.root).ok("token")).trim();
  const [ours, peer] = await Promise.all([
    connect([CLI_BIN, "mcp"], sandbox.path, {
      CLICKSMITH_RUN_ID: runId,
      CLICKSMITH_LOOK_URL: dev.daemonUrl,
      CLICKSMITH_LOOK_CREDENTIAL: token,
    }),
    connect(
      [
        peerProgram,
        "--headless",
        "--isolated",
        "--no-sandbox",
        "--viewport-size=1280x800",
        `--executable-path=${chromiumOptions().executablePath}`,
      ],
      path.dirname(peerProgram),
    ),
  ]);
  const peerCalls: ToolCall[] = [
    ["browser_navigate", { url: plain.url }],
    ["browser_take_screenshot", { type: "jpeg" }],
    ["browser_snapshot", {}],
    ["browser_console_messages", { level: "error" }],
    ["browser_network_requests", { static: false }],
  ];

  let round = 0;
  const sides = { ours: { chars: 0, fresh: 0 }, peer: { chars: 0, fresh: 0 } };
  const sample = async (
    side: keyof typeof sides,
    client: Client,
    root: string,
    calls: ToolCall[],
  ): Promise<number> => {
    const word = `Edit${++round}.`;
    writeFiles(root, { [file]: before.replace("</h1>", ` ${word}</h1>`) });
    let text = "";
    const took = await time(async () => {
      for (const call of calls) text += await textOf(client, call);
    });
    sides[side] = {
      chars: Math.max(sides[side].chars, text.length),
      fresh: sides[side].fresh + Number(text.includes(word)),
    };
    // What a side does after its answer must not slow the other.
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return took;
  };
  try {
    const samplers = {
      ours: () => sample("ours", ours, sandbox.path, [["look", {}]]),
      peer: () => sample("peer", peer, plainApp.root, peerCalls),
    };
    const first = await interleave(1, samplers);
    const times = await interleave(ROUNDS, samplers);
    const share = sides.ours.chars / sides.peer.chars;
    yield within(`The first look, on ${name}`, first.ours, [
      "its five calls, on a running server",
      first.peer,
    ]);
    yield within(
      `A look after an edit, on ${name}`,
      times.ours,
      ["the five calls of @playwright/mcp", times.peer],
      1,
    );
    yield {
      what: "Its text",
      ours: `${sides.ours.chars} characters`,
      baseline: `${sides.peer.chars}`,
      ratio: `${share.toFixed(2)}×`,
      target: "≤ 0.25×",
      met: share <= 0.25,
    };
    yield {
      what: "Answers that show the edit",
      ours: `${sides.ours.fresh} of ${ROUNDS + 1}`,
      baseline: `${sides.peer.fresh} of ${ROUNDS + 1}`,
      target: "all",
      met: sides.ours.fresh > ROUNDS,
    };
  } finally {
    await Promise.all([ours.close(), peer.close(), dev.stop(), plain.stop()]);
  }
}

async function connect(args: string[], cwd: string, more: Record<string, string> = {}): Promise<Client> {
  const client = new Client({ name: "clicksmith-bench", version: "1.0.0" });
  const env = { ...(process.env as Record<string, string>), ...more };
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd, env }));
  return client;
}

async function textOf(client: Client, [name, input]: ToolCall): Promise<string> {
  const { content, isError } = await client.callTool({ name, arguments: input });
  const text = (content as { text?: string }[]).map((part) => part.text ?? "").join("");
  if (isError) throw new Error(`${name} failed: ${text}`);
  return text;
}
