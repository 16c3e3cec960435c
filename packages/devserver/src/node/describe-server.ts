import net from "node:net";
import tls from "node:tls";
import type { AppServer } from "@clicksmith/protocol";
import { launchOf } from "./launch.js";
import { indexOfServer } from "./listen.js";

/** Programs that watch the project and show a saved file by themselves. A server of the project's own making may not. */
const WATCHES =
  /[\\/](?:next|nuxt|nuxi|astro|ng|rsbuild|rspack|webpack(?:-cli|-dev-server)?|vue-cli-service|react-scripts[\\/]scripts[\\/]start)(?:\.[cm]?js)?$/;

/** Describes a listening server of this process from its socket and the command line alone. */
export function describeServer(server: net.Server): AppServer {
  const { address, port } = server.address() as net.AddressInfo;
  const isTls = server instanceof tls.Server;
  const launch = launchOf(indexOfServer(server), port, isTls);
  return {
    pid: process.pid,
    port,
    url: `${isTls ? "https" : "http"}://${hostOf(address)}:${port}/`,
    framework: launch.args.some((arg) => /[\\/]next$/.test(arg)) ? "next" : undefined,
    hotPreviews: false,
    watches: launch.args.some((arg) => WATCHES.test(arg)) && !launch.args.includes("start"),
    configFiles: [],
    launch,
  };
}

function hostOf(address: string): string {
  if (["::", "::1", "0.0.0.0", "127.0.0.1"].includes(address)) return "localhost";
  return net.isIPv6(address) ? `[${address}]` : address;
}
