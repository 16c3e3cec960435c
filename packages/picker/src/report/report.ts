import type { PageMessage, ReportMessage } from "@clicksmith/protocol";
import { LOGIN_PATH, routeWithQuery } from "@clicksmith/protocol/lite";
import { currentApp } from "../page/conditions.js";
import type { Host } from "../ui/host.js";
import { createOutlines } from "./outlines.js";

/** The page's side of the change report. It is loaded with the first message. */
export function joinReport(
  host: Host,
  send: (message: PageMessage) => void,
  signal: AbortSignal,
): (message: ReportMessage) => void {
  const outline = createOutlines(host, signal);
  let hasReport = false;
  const onKey = (event: KeyboardEvent): void => {
    if (!hasReport || event.code !== "Semicolon" || !event.shiftKey || !(event.ctrlKey || event.metaKey))
      return;
    event.preventDefault();
    event.stopImmediatePropagation();
    send({ type: "toggle-changes" });
  };
  addEventListener("keydown", onKey, { capture: true, signal });

  return (message) => {
    if (message.type === "send-login") return sendLogin();
    if (message.type === "changes") {
      hasReport = message.outlined !== null;
      return outline(message.outlined ?? {});
    }
    const app = currentApp();
    if (![app.route, routeWithQuery(app)].includes(message.route))
      location.assign(location.origin + message.route);
  };
}

function sendLogin(): void {
  const itemsOf = (storage: Storage): object =>
    Object.fromEntries(Object.entries(storage).filter(([key]) => !key.startsWith("clicksmith:")));
  const readable = document.cookie.split("; ").map((cookie) => cookie.split("=")[0]);
  const body = JSON.stringify({ readable, local: itemsOf(localStorage), session: itemsOf(sessionStorage) });
  fetch(LOGIN_PATH, { method: "POST", headers: { "content-type": "application/json" }, body }).catch(
    () => {},
  );
}
