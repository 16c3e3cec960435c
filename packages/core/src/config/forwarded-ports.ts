import { isLoopback } from "@clicksmith/protocol";
import type { Settings } from "./project-settings.js";

/** An address on this machine, as the user's browser reaches it from outside a container or through `ssh -L`. */
export function asForwarded(address: string, { forwardedPorts }: Settings): URL {
  const url = new URL(address);
  const port = forwardedPorts?.[url.port || (url.protocol === "https:" ? "443" : "80")];
  if (port && isLoopback(url.hostname)) url.port = String(port);
  return url;
}
