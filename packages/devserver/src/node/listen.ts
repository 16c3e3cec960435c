import net from "node:net";

/** Vite listens here for hot reload when it is another server's middleware. It serves no page. */
const VITE_SOCKET_PORT = 24678;

const servers: net.Server[] = [];

/** A server's place among those of this process that have tried to listen. It is the same on every start. */
export function indexOfServer(server: net.Server): number {
  // With no preload nothing was counted, and an app has one server as a rule.
  return Math.max(0, servers.indexOf(server));
}

/** Calls `attach` for each HTTP server that listens on a port. Its requests wait until that has settled. */
export function onEachServer(attach: (server: net.Server) => Promise<void>): void {
  interceptListen((server, args, isNew) => {
    if (isNew) {
      server.once("listening", () => {
        if (typeof server.address() === "object") holdRequests(server, attach(server));
      });
    }
    return args;
  });
}

/** Keeps a second copy of an app off the first one's ports, whatever its script or config asks for. */
export function movePorts(appIndex: number): void {
  interceptListen((server, args) => {
    if (Number.isNaN(portOf(args))) return args;
    const port = servers[appIndex] === server ? Number(process.env.CLICKSMITH_PREVIEW_PORT) : 0;
    return [port, "127.0.0.1", args.find((arg) => typeof arg === "function")];
  });
}

function interceptListen(change: (server: net.Server, args: unknown[], isNew: boolean) => unknown[]): void {
  const listen = Reflect.get(net.Server.prototype, "listen");
  net.Server.prototype.listen = function (this: net.Server, ...args: unknown[]) {
    // HTTP, HTTPS and HTTP/2 servers share no class, but they alone have this method.
    if (!("setTimeout" in this)) return Reflect.apply(listen, this, args);
    const isNew = !servers.includes(this) && portOf(args) !== VITE_SOCKET_PORT;
    if (isNew) servers.push(this);
    return Reflect.apply(listen, this, change(this, args, isNew));
  };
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
