import fs from "node:fs";
import path from "node:path";
import { isOpen, type Output, type Run, shellWord } from "@clicksmith/protocol";
import type { Agents } from "../agents/agents.js";
import { loadDriver } from "../agents/drivers/registry.js";
import type { Providers } from "../config/providers.js";

/**
 * The line that continues a conversation in its vendor's terminal UI: in the sandbox while the run is open, and in
 * the project once it is applied. There is none while a turn works, since two programs would write one session.
 */
export async function resumeCommand(
  { status, agentId, conversationId, sandbox }: Run,
  root: string,
  providers: Providers,
  agents: Pick<Agents, "vendorSessionOf">,
): Promise<Output<"getResumeCommand">> {
  const provider = providers.all.find(({ id }) => id === agentId);
  const sessionId = agents.vendorSessionOf(conversationId);
  if (!provider?.resumeArgs || !sessionId) return {};
  const isThere = isOpen(status) && fs.existsSync(sandbox.path);
  const movesOn =
    status === "applied" && (sandbox.path === root || (await loadDriver(provider.driver)).resumesInAnyFolder);
  if (!isThere && !movesOn) return {};

  const { command, resumeArgs } = provider;
  const program = path.basename(command) === command ? command : path.resolve(root, command);
  const words = [program, ...resumeArgs.map((arg) => arg.replaceAll("{sessionId}", () => sessionId))];
  const folder = isThere ? sandbox.path : root;
  return {
    command: `cd ${shellWord(folder)} && ${words.map(shellWord).join(" ")}`,
    isInSandbox: folder !== root,
  };
}
