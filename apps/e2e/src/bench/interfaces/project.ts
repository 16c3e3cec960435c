import path from "node:path";
import type { DaemonClient } from "@clicksmith/client";
import { createRepository, type Script, scriptedProviders } from "@clicksmith/daemon/testing";
import type { Input } from "@clicksmith/protocol";
import { Cli } from "../../support/cli.js";

export interface Bench {
  cwd: string;
  cli: Cli;
  client: DaemonClient;
  token: string;
}

export const ITEMS = 500;

const SCRIPT: Script = [
  { when: "Ask", steps: [{ shell: "true" }] },
  { when: "Hang", steps: [{ hang: true }] },
  { say: "Hello." },
];

/** Providers that cost next to nothing, so that the times are the daemon's. */
const shell = (id: string, line: string): object => ({ id, command: "sh", args: ["-c", line] });
const PROVIDERS = [
  shell("quick", "echo $CLICKSMITH_RUN_ID >> notes.txt; echo Done"),
  shell("stuck", "sleep 600"),
  shell("loud", "yes 'A line of a long build log, with nothing much in it.' | head -c 200000000"),
];

/** A small repository with a daemon of the built command. */
export async function startProject(scratch: string): Promise<Bench> {
  const items = Array.from({ length: ITEMS }, (_, index) => `<p>Item ${index}</p>\n`).join("");
  const repository = await createRepository({
    tmpDir: scratch,
    files: { "index.html": items, ".gitignore": ".clicksmith\n" },
  });
  const agents = [...PROVIDERS, ...scriptedProviders({ bot: SCRIPT }, path.join(scratch, "scripts"))];
  repository.write({ ".clicksmith/agents.config.json": JSON.stringify({ defaultAgent: "quick", agents }) });
  const cli = new Cli(repository.root);
  return { cwd: repository.root, cli, client: await cli.client(), token: (await cli.ok("token")).trim() };
}

export function markOf(line: number): Input<"capture"> {
  return {
    app: { url: "http://localhost:5173/", route: "/" },
    element: {
      locator: { kind: "source", file: "index.html", line },
      el: { tag: "p", text: `Item ${line - 1}` },
    },
  };
}
