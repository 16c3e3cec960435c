import http from "node:http";
import https from "node:https";
import { ClickSmithError } from "@clicksmith/protocol";
import getPort from "get-port";
import { forward, forwardUpgrade } from "../gateway/forward.js";
import { Gateway } from "../gateway/gateway.js";
import type { Register } from "../link/register.js";
import { type CertificateOptions, findTlsIdentity, hostOf, type TlsIdentity } from "./certificate.js";
import { holdPort } from "./hold-port.js";
import type { MovableServer } from "./move-port.js";
import type { ServerCommand } from "./pem-files.js";
import { probeServer } from "./probe-server.js";

export interface ProxyOptions extends CertificateOptions {
  url: URL | undefined;
  register: Register;
  signal: AbortSignal;
}

export interface Proxy {
  /** Starts the app's server on the port that it has moved to. */
  start: ServerCommand;
  movedPort: number;
  /** Resolves once that server has answered and the proxy serves the same scheme. */
  ready: Promise<void>;
}

/** Takes an app's port, and passes its traffic through a gateway to where its server has moved. */
export async function startProxy(
  { port, argvFor }: MovableServer,
  { cwd, env }: ServerCommand,
  options: ProxyOptions,
): Promise<Proxy> {
  const { repoRoot, url, register, signal } = options;
  const at = (moved: string): ServerCommand => ({ argv: argvFor(moved), cwd, env: { ...env, PORT: moved } });
  const handTo = await holdPort(port, signal);
  const moved = await getPort();
  const start = at(String(moved));
  // A URL with another port belongs to a reverse proxy in front of this one.
  const ownUrl = url?.port === String(port) ? url : undefined;

  async function open(): Promise<void> {
    const expectsTls = ownUrl ? ownUrl.protocol === "https:" : /ssl|tls|cert|\.pem/i.test(start.argv.join());
    const chain = await probeServer(moved, { hostname: url?.hostname ?? "localhost", expectsTls }, signal);
    const scheme = chain ? "https" : "http";
    if (ownUrl && ownUrl.protocol !== `${scheme}:`) {
      throw new ClickSmithError(
        "BAD_REQUEST",
        `--url says ${ownUrl.origin}, and the server speaks ${scheme.toUpperCase()}. Pass --url ${scheme}://${ownUrl.host}.`,
      );
    }
    const identity = chain && (await findTlsIdentity(chain, start, options));
    const gateway = new Gateway({ repoRoot, appRoot: cwd, register });
    signal.throwIfAborted();
    signal.addEventListener("abort", () => gateway.close());
    handTo(createServer(gateway, `${scheme}://localhost:${moved}`, identity));

    const {
      argv: [command = "", ...args],
      ...second
    } = at("$CLICKSMITH_PREVIEW_PORT");
    gateway.announce({
      pid: process.pid,
      port,
      url: `${scheme}://${chain ? hostOf(chain[0]) : "localhost"}:${port}/`,
      hotPreviews: false,
      configFiles: [],
      launch: { ...second, command, args, tls: chain !== undefined, needs: identity?.serversFiles },
    });
  }
  return { start, movedPort: moved, ready: open() };
}

function createServer(gateway: Gateway, target: string, identity: TlsIdentity | undefined): http.Server {
  const options = { requestTimeout: 0 };
  const server = identity
    ? https.createServer({ ...options, cert: identity.cert, key: identity.key })
    : http.createServer(options);
  server.on("request", (request, response) =>
    gateway.handle(request, response, () => forward(request, response, target, { cache: true })),
  );
  server.on("upgrade", (request, socket, head) => forwardUpgrade(request, socket, head, target));
  gateway.attach(server);
  return server;
}
