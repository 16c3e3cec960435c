import type { SessionOutboundMessage } from "@clicksmith/protocol";
import { ClickSmithError } from "@clicksmith/protocol/lite";
import type { ReconnectingSocket } from "./connection.js";

const MAX_UNREAD = 10_000;

/** The agent messages from now until the connection closes. A reader that falls too far behind gets an error. */
export function receive(connection: ReconnectingSocket): AsyncIterableIterator<SessionOutboundMessage> {
  let unread: SessionOutboundMessage[] = [];
  let end: { error?: ClickSmithError } | undefined = connection.state === "closed" ? {} : undefined;
  let wake = (): void => {};

  const stop = connection.listen((frame) => {
    if (frame.type === "connection" && frame.state === "closed") end = {};
    else if (frame.type !== "session") return;
    else if (unread.length < MAX_UNREAD) unread.push(frame.message);
    else end = { error: overflow() };
    if (end) stop();
    wake();
  });

  return (async function* () {
    try {
      while (unread.length > 0 || !end) {
        if (unread.length === 0) await new Promise<void>((resolve) => (wake = resolve));
        const batch = unread;
        unread = [];
        yield* batch;
      }
      if (end.error) throw end.error;
    } finally {
      stop();
    }
  })();
}

function overflow(): ClickSmithError {
  return new ClickSmithError(
    "TOO_LARGE",
    `More than ${MAX_UNREAD} messages went unread. Read faster, or use on() or getTimeline().`,
  );
}
