import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { type Project, readAddress } from "@clicksmith/discovery";
import { ClickSmithError } from "@clicksmith/protocol";
import { errorCode } from "../util/files.js";
import { hashOf } from "../util/hash.js";

/**
 * Makes this the working tree's one daemon, and returns the function that unlocks. The lock is a listening socket because
 * the system frees that when its process dies; a lock file needs a timer, and a wait after each crash.
 */
export async function lockProject({ root, userStateDir }: Project): Promise<() => Promise<void>> {
  const address = lockAddress(`clicksmith-${hashOf(userStateDir).slice(0, 24)}`);
  if (path.isAbsolute(address) && fs.existsSync(address) && !(await answers(address))) fs.rmSync(address);

  const server = net.createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(address), "listening");
  } catch (error) {
    if (errorCode(error) !== "EADDRINUSE") throw error;
    const other = readAddress(userStateDir);
    const where = other ? ` at ${other.url} (process ${other.pid})` : "";
    throw new ClickSmithError(
      "DAEMON_RUNNING",
      `A daemon already serves ${root}${where}. Use it, or end it with \`clicksmith stop\`.`,
    );
  }
  return async () => {
    await once(server.close(), "close");
  };
}

function lockAddress(name: string): string {
  if (process.platform === "linux") return `\0${name}`;
  // Not `TMPDIR`, which two daemons may see differently. The state folder is too long for a socket's path.
  return `/tmp/${name}.sock`;
}

async function answers(address: string): Promise<boolean> {
  const socket = net.connect(address);
  const connected = await once(socket, "connect").then(Boolean, () => false);
  socket.destroy();
  return connected;
}
