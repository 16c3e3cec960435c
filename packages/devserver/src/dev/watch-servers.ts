import { setTimeout as sleep } from "node:timers/promises";
import { type Listener, listenersOf } from "./listening-ports.js";
import { servesPages } from "./root-page.js";

const POLL_MS = 1000;
/** A server registers just after it listens, and a backend may listen just before its front end. */
const POLLS_BEFORE_REPORT = 3;
/** The names that Linux and macOS give to Node's and Bun's processes. */
const JS_RUNTIME = /^(?:node|bun|next-server|MainThread)/;

export interface WatchOptions {
  /** The dev command's process, which leads its group. */
  pid: number;
  /** Whether the server on this port has the gateway, or is behind the proxy. */
  isReached(port: number): boolean;
  /** The port that the proxy has taken, if there is one. */
  proxyPort: number | undefined;
  report(message: string): void;
}

/** Until `signal` aborts, reports each server of the dev command that sends pages with no picker in them. */
export async function watchServers(options: WatchOptions, signal: AbortSignal): Promise<void> {
  const polls = new Map<number, number>();
  while (!signal.aborted) {
    await sleep(POLL_MS, undefined, { ref: false });
    const listeners = new Map((await listenersOf(options.pid)).map((each) => [each.port, each]));
    for (const [port, listener] of listeners) {
      polls.set(port, (polls.get(port) ?? 0) + 1);
      if (polls.get(port) !== POLLS_BEFORE_REPORT || options.isReached(port) || signal.aborted) continue;
      void answersInHtml(port).then((isPage) => {
        if (isPage && !signal.aborted) options.report(explain(listener, options.proxyPort));
      });
    }
  }
}

async function answersInHtml(port: number): Promise<boolean> {
  return (await servesPages(`http://localhost:${port}/`)) || servesPages(`https://localhost:${port}/`);
}

function explain({ program, port }: Listener, proxyPort: number | undefined): string {
  const start = `ClickSmith cannot get into the server on port ${port}`;
  if (proxyPort) {
    return `${start}. It expected ${program} to move from port ${proxyPort} to the one in PORT. Name the port in the command, as in \`--port ${port}\`.`;
  }
  if (JS_RUNTIME.test(program)) {
    return `${start}: it started without ClickSmith's NODE_OPTIONS and BUN_OPTIONS, or does not use node:http. Have the script pass both on, or start the server itself after \`--\`.`;
  }
  return `${start}: ${program} is not Node, so it needs the proxy. Run \`clicksmith dev --url http://localhost:${port} -- <the server's own command>\`.`;
}
