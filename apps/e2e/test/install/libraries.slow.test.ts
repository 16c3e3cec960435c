import fs from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { build } from "vite";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { writeFiles } from "../../src/support/fixture-app.js";
import { example } from "../../src/support/manual.js";
import { scratch } from "../cli/helpers.js";
import { pack } from "./helpers.js";

const PROGRAM = `import { DaemonClient } from "@clicksmith/client";
import { buildServer, DaemonService, resolveDaemonConfig } from "@clicksmith/daemon";
import { createDaemonTestContext, createRepository, replyOf } from "@clicksmith/daemon/testing";
import { clicksmith } from "@clicksmith/devserver";
import { Run } from "@clicksmith/protocol";
import schema from "@clicksmith/protocol/schema.json" with { type: "json" };

const { root } = await createRepository({ tmpDir: ".", files: { "index.html": "<h1>Old</h1>" } });
const config = await resolveDaemonConfig({ cwd: root, port: 0 });
const service = new DaemonService({ config });
await service.init();
const app = await buildServer(service);
await app.listen({ host: config.host, port: config.port });

const client = await DaemonClient.discover({ cwd: root });
const { runId } = await client.run({
  prompt: "text #1 New",
  app: { url: "", route: "" },
  elements: [{ locator: { kind: "source", file: "index.html", line: 1 }, el: { tag: "h1" } }],
  execution: { agentId: "direct" },
});
const run: Run = Run.parse(await client.waitForRun(runId));
// @ts-expect-error The option is called message.
const wrong = () => client.apply(runId, { msg: "Hi" });
await app.close();

const context = await createDaemonTestContext({ tmpDir: ".", scripts: { claude: [{ say: "Hello." }] } });
const agent = await context.client.createAgent({ provider: "claude", cwd: context.cwd, initialPrompt: "Hi" });
await context.client.waitForAgentIdle(agent.id);
const reply = replyOf(await context.client.getTimeline(agent.id));
await context.cleanup();

console.log(run.status, reply, typeof clicksmith, typeof schema.$defs.Run);
`;

const PAGE = `import { DaemonClient } from "@clicksmith/client";
import { Session } from "@clicksmith/protocol";
document.title = [Session.safeParse({}).success, new DaemonClient({ url: "ws://127.0.0.1:8722/ws" }).url].join(" ");
`;

const [CLIENT, ALL] = example("docs/install.md", "The libraries").split("\n");
let cwd: string;
let release: string;

// It needs the registry, for the libraries' own dependencies.
async function install(line: string) {
  const folder = scratch("consumer");
  writeFiles(folder, { "package.json": '{ "type": "module" }', "main.ts": PROGRAM, "page.js": PAGE });
  const env = { npm_config_audit: "false", npm_config_fund: "false" };
  await execa("bash", ["-ec", line.replace("/path/to/release", release)], { cwd: folder, env });
  return folder;
}

beforeAll(async () => {
  release = path.dirname((await pack())[0]);
  cwd = await install(`${ALL}\nnpm install typescript@5.9 @types/node@20 vite@8`);
}, 600_000);

test("in an empty project the libraries type-check and run", async () => {
  const flags = "--strict --module nodenext --target es2023 --resolveJsonModule --outDir out";
  await execa("tsc", ["main.ts", ...flags.split(" ")], { cwd, preferLocal: true });
  expect((await execa(process.execPath, ["out/main.js"], { cwd })).stdout).toBe(
    "plan-ready Hello. function object",
  );
});

test("the client installs alone, and loads in a browser with the protocol", async () => {
  const root = await install(CLIENT);
  await build({
    root,
    configFile: false,
    logLevel: "silent",
    build: { lib: { entry: "page.js", name: "page", formats: ["iife"], fileName: "page" } },
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: fs.readFileSync(path.join(root, "dist/page.iife.js"), "utf8") });
  expect(await page.title()).toBe("false http://127.0.0.1:8722");
});
