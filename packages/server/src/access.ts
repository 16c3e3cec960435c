import type { IncomingMessage } from "node:http";
import type { Caller, DaemonService } from "@clicksmith/core";
import { BEARER_PROTOCOL_PREFIX, ClickSmithError, isLoopback, messageOf } from "@clicksmith/protocol";

const EXTENSION = /^(chrome|moz)-extension:\/\//;

/** Rejects a request that another site's page could have made, directly or by DNS rebinding. */
export async function checkHostAndOrigin(service: DaemonService, request: IncomingMessage): Promise<void> {
  const { host = "", origin } = request.headers;
  if (!isLoopback(host.replace(/:\d+$/, ""))) {
    throw new ClickSmithError(
      "FORBIDDEN_HOST",
      `The Host ${JSON.stringify(host)} is not a loopback name. Use 127.0.0.1 or localhost.`,
    );
  }
  if (origin === undefined) return;
  // An edit to allowedOrigins counts at once. A broken or untrusted config leaves the last good list.
  await service.settings.current().catch(() => {});
  if (isAllowed(service, origin, request)) return;
  throw new ClickSmithError(
    "FORBIDDEN_ORIGIN",
    `The origin ${JSON.stringify(origin)} may not call the daemon. If it is yours, add it to allowedOrigins in agents.config.json.`,
  );
}

/** The panel's scripts would be refused on a forwarded port that the config does not name, and its page stay blank. */
export async function explainWrongPort(
  service: DaemonService,
  request: IncomingMessage,
): Promise<string | undefined> {
  const { host = "" } = request.headers;
  const [port, own] = [Number(/:(\d+)$/.exec(host)?.[1] ?? 80), request.socket.localPort];
  if (port === own) return undefined;
  const fault = await service.settings.current().then(() => "", messageOf);
  if ([`http://${host}`, `https://${host}`].some((origin) => isAllowed(service, origin, request)))
    return undefined;
  return `The daemon listens on port ${own}, and was reached on ${port}. If you forward it there, add "forwardedPorts": { "${own}": ${port} } to .clicksmith/agents.config.json, with the app's ports beside it, and start \`clicksmith dev\` again. ${fault}`.trim();
}

/** Whose credential the request holds. An unknown one counts as none. */
export function callerOf(service: DaemonService, { headers }: IncomingMessage): Caller {
  const offered = headers["sec-websocket-protocol"]?.split(",").map((protocol) => protocol.trim());
  const credential =
    /^Bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1] ??
    offered
      ?.find((protocol) => protocol.startsWith(BEARER_PROTOCOL_PREFIX))
      ?.slice(BEARER_PROTOCOL_PREFIX.length);
  return (credential ? service.credentials.identify(credential) : undefined) ?? { role: "anyone" };
}

function isAllowed(
  service: DaemonService,
  origin: string,
  { url, socket, headers }: IncomingMessage,
): boolean {
  const { url: own, settings } = service;
  if (
    origin === own ||
    ["localhost", "127.0.0.1"].some((name) => origin === `http://${name}:${socket.localPort}`)
  )
    return true;
  // Only for a request that came by that port too: on this machine, another program may have it.
  const forwarded = settings.accepted.forwardedPorts?.[String(socket.localPort)];
  if (forwarded && origin === `http://${headers.host}` && Number(URL.parse(origin)?.port || 80) === forwarded)
    return true;
  // An extension must reach these two to become paired. A paired app's origin only gets to frame the panel.
  if (EXTENSION.test(origin) && (url === "/health" || url === "/pair" || service.isPaired(origin)))
    return true;
  return settings.accepted.allowedOrigins?.includes(origin) ?? false;
}
