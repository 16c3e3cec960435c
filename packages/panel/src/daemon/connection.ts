import { ClickSmithError, DaemonClient, type DaemonEvent } from "@clicksmith/client";
import { batch, signal } from "@preact/signals";

export type ConnectionState = "connecting" | "online" | "offline" | "unpaired" | "outdated";

const RETRY_MS = 1000;

export const connection = signal<ConnectionState>("connecting");
/** The repository's root. Stored values are keyed by it, because different projects reuse a port. */
export const project = signal<string>();

const listeners = new Set<(event: DaemonEvent) => void>();
let client: DaemonClient | undefined;

/** Uses this daemon from now on. With no address the panel asks to be paired. */
export function connect(address?: { url: string; credential: string }): void {
  const previous = client;
  client = address && new DaemonClient({ url: address.url, authHeader: `Bearer ${address.credential}` });
  void previous?.close();
  connection.value = client ? "connecting" : "unpaired";
  if (!client) return;

  const mine = client;
  mine.on((event) => {
    if (client !== mine) return;
    if (event.type !== "connection") for (const listener of listeners) listener(event);
    else if (event.state === "restored") void open(mine);
    else connection.value = event.state === "closed" ? stateAfter(event.error) : "offline";
  });
  void open(mine);
}

export function daemon(): DaemonClient {
  if (client) return client;
  throw new ClickSmithError("UNAUTHORIZED", "This browser is not paired. Run `clicksmith open`.");
}

export function onEvent(listener: (event: DaemonEvent) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Calls `load` now if the daemon is there, and each time that it comes back. */
export function onOnline(load: () => Promise<unknown>): () => void {
  return connection.subscribe((state) => void (state === "online" && load()));
}

async function open(mine: DaemonClient): Promise<void> {
  try {
    await mine.connect();
    const { repoRoot } = await mine.health();
    if (client !== mine) return;
    batch(() => {
      project.value = repoRoot ?? "";
      connection.value = "online";
    });
  } catch (error) {
    if (client !== mine) return;
    connection.value = stateAfter(error);
    // The client retries by itself only once it has been connected.
    if (connection.value === "offline") setTimeout(() => client === mine && void open(mine), RETRY_MS);
  }
}

function stateAfter(error: unknown): ConnectionState {
  const code = error instanceof ClickSmithError ? error.code : "";
  if (code === "PROTOCOL_MISMATCH") return "outdated";
  return code === "UNAUTHORIZED" || code.startsWith("FORBIDDEN") ? "unpaired" : "offline";
}
