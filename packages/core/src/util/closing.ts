import { ClickSmithError } from "@clicksmith/protocol";

export function daemonClosing(): ClickSmithError {
  return new ClickSmithError("DAEMON_CLOSING", "The daemon is stopping. Start it again, then retry.");
}
