import { DaemonService } from "@clicksmith/core";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { onTestFinished } from "vitest";
import { testConfig } from "../../core/test/helpers/config.js";
import { scratchRepo } from "../../core/test/helpers/scratch.js";

/** A daemon with no server, in a new repository. Its provider `sh` takes the prompt for a script. */
export async function startService(files: Record<string, string> = { "a.txt": "one\n" }, config = {}) {
  const root = scratchRepo(files);
  const providers = [{ id: "sh", command: "sh", args: ["-c", "{prompt}"] }];
  const service = new DaemonService({ config: testConfig(root, { providers, ...config }) });
  await service.init();
  onTestFinished(() => service.close());
  return { root, service };
}

/** Calls a tool, and parses the JSON in its first text. */
export async function callTool(client: Client, name: string, input = {}) {
  const { content, isError = false } = await client.callTool({ name, arguments: input });
  const [{ text }, ...others] = content;
  return { isError, others, text, value: text.startsWith("{") ? JSON.parse(text) : undefined };
}
