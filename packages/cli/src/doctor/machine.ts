import { once } from "node:events";
import net from "node:net";
import type { Project } from "@clicksmith/discovery";
import { DEFAULT_PORT, messageOf } from "@clicksmith/protocol/lite";
import { findDaemon } from "../daemon/connect.js";
import { VERSION } from "../version.js";
import type { Finding } from "./finding.js";
import { askGit } from "./git.js";

export function checkNode(): Finding {
  return checkVersion("Node", process.versions.node, "20.19", "https://nodejs.org");
}

export async function checkGit({ root }: Project): Promise<Finding> {
  const version = /\d+\.\d+(\.\d+)?/.exec((await askGit(root, "--version")) ?? "")?.[0];
  return checkVersion("git", version, "2.38", "https://git-scm.com");
}

export async function checkPort(): Promise<Finding> {
  const name = "Port";
  try {
    const client = await findDaemon();
    if (client) {
      const { version } = await client.health();
      const detail = `the daemon listens at ${client.url}`;
      if (version === VERSION) return { name, status: "ok", detail };
      const fix = `Run \`clicksmith stop\`. The next command starts version ${VERSION}.`;
      return { name, status: "warning", detail: `${detail}, and is version ${version}`, fix };
    }
  } catch (error) {
    return { name, status: "failed", detail: "the daemon cannot be reached", fix: messageOf(error) };
  }

  const server = net.createServer().listen(DEFAULT_PORT, "127.0.0.1");
  const problem = await once(server, "listening").then(
    () => void server.close(),
    (error: NodeJS.ErrnoException) => error,
  );
  if (!problem) return { name, status: "ok", detail: `${DEFAULT_PORT} is free` };
  if (problem.code === "EADDRINUSE")
    return {
      name,
      status: "ok",
      detail: `${DEFAULT_PORT} is in use, so the daemon will take the next free one`,
    };
  return {
    name,
    status: "failed",
    detail: problem.message,
    fix: "Choose another with `clicksmith daemon --port`.",
  };
}

function checkVersion(name: string, found: string | undefined, least: string, source: string): Finding {
  if (found && found.localeCompare(least, "en", { numeric: true }) >= 0)
    return { name, status: "ok", detail: found };
  return {
    name,
    status: "failed",
    detail: found ? `${found} is too old` : "not found",
    fix: `Install ${least} or later, from ${source}.`,
  };
}
