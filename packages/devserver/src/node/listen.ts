import net from "node:net";
import { companionPortOf } from "@clicksmith/protocol/lite";
import type { PreviewRole } from "./role.js";
import { answerWritten } from "./written.js";

/** Vite listens here for hot reload when it is another server's middleware. It serves no page. */
const VITE_SOCKET_PORT = 24678;

const servers: net.Server[] = [];

/** A server's place among those of this process that have tried to listen. It is the same on every start. */
export function indexOfServer(server: net.Server): number {
  // With no preload nothing was counted, and an app has one server as a rule.
  return Math.max(0, servers.indexOf(server));
}

/** Calls `attach` for each HTTP server that listens on a port, with the stack of its `listen` call.
 * Its requests wait until that has settled. */
export function onEachServer(attach: (server: net.Server, stack: string) => Promise<void>): void {
  interceptListen((server, args, isNew) => {
    if (isNew) {
      const { stack = "" } = new Error();
      server.once("listening", () => {
        if (typeof server.address() === "object") holdRequests(server, attach(server, stack));
      });
    }
    return args;
  });
}

/** Keeps a second copy of an app off the first one's ports, whatever its script or config asks for. */
export function movePorts({ serverIndex, appPort, isCompanion }: PreviewRole): void {
  const previewPort = Number(process.env.CLICKSMITH_PREVIEW_PORT);
  const ownPort = isCompanion ? companionPortOf(previewPort) : previewPort;
  interceptListen((server, args, isNew) => {
    if (isNew && servers[serverIndex] === server) answerWritten(server);
    const asked = portOf(args);
    if (Number.isNaN(asked) || (!isHttp(server) && asked !== appPort)) return args;
    if (!isHttp(server)) {
      // Angular, Storybook and others test the port with a plain server, and wait for an answer if it is taken.
      const address = server.address.bind(server);
      server.address = () => ({ ...(address() as net.AddressInfo), port: asked });
    }
    const port = servers[serverIndex] === server ? ownPort : 0;
    return [port, "127.0.0.1", args.find((arg) => typeof arg === "function")];
  });
}

/** HTTP, HTTPS and HTTP/2 servers share no class, but they alone have this method. */
function isHttp(server: net.Server): boolean {
  return "setTimeout" in server;
}

function interceptListen(change: (server: net.Server, args: unknown[], isNew: boolean) => unknown[]): void {
  // Bun's HTTP server does not extend `net.Server`.
  for (const { prototype } of process.versions.bun
    ? [net.Server, process.getBuiltinModule("node:http").Server]
    : [net.Server]) {
    const listen = Reflect.get(prototype, "listen");
    prototype.listen = function (this: net.Server, ...args: unknown[]) {
      const isNew = isHttp(this) && !servers.includes(this) && portOf(args) !== VITE_SOCKET_PORT;
      if (isNew) servers.push(this);
      return Reflect.apply(listen, this, change(this, args, isNew));
    };
  }
}

/** NaN for a path or a handle. */
function portOf([first]: unknown[]): number {
  return Number(typeof first === "object" ? (first as net.ListenOptions | null)?.port : first);
}

function holdRequests(server: net.Server, until: Promise<void>): void {
  const emit = server.emit.bind(server);
  let held: unknown[][] | undefined = [];
  server.emit = (event: string, ...args: unknown[]) =>
    held && event === "request" ? held.push(args) > 0 : emit(event, ...args);
  void until
    .catch((error: unknown) => console.error("ClickSmith could not attach to this server:", error))
    .then(() => {
      const requests = held ?? [];
      held = undefined;
      for (const args of requests) server.emit("request", ...args);
    });
}
