import type { IncomingMessage, ServerResponse } from "node:http";
import type net from "node:net";
import { Gateway, hasGateway } from "../gateway/gateway.js";
import { registerThroughCli } from "../link/register.js";
import { describeServer } from "./describe-server.js";
import { warnUnlessHooked } from "./hook-status.js";
import type { DevRole } from "./role.js";

/** A frame in Vite, under any package name. */
const VITE_LISTENS = /vite[\w-]*\/dist\/(?:vite\/)?node\//;

/** Puts a gateway in front of any Node server from the inside, so its scheme, host and port stay its own. */
export function attachGateway(
  server: net.Server,
  { repoRoot, registrationUrl }: DevRole,
  listenStack: string,
): void {
  // A program may listen only to find out whether a port is free.
  if (hasGateway(server) || !server.listening) return;
  if (VITE_LISTENS.test(listenStack)) warnUnlessHooked("Vite");
  const app = describeServer(server);
  const gateway = new Gateway({
    repoRoot,
    appRoot: app.launch.cwd,
    register: registerThroughCli(registrationUrl),
  });
  gateway.attach(server);
  gateway.announce(app);

  // Next listens before it reads its config, and answers only after.
  if (app.framework === "next" && !app.launch.args.includes("start"))
    server.once("request", (_, response: ServerResponse) =>
      response.once("finish", () => warnUnlessHooked("Next")),
    );

  const emit = server.emit.bind(server);
  server.emit = (event: string, ...args: unknown[]) => {
    if (event !== "request") return emit(event, ...args);
    const [request, response] = args as [IncomingMessage, ServerResponse];
    gateway.handle(request, response, () => emit(event, ...args));
    return true;
  };
}
