import { ClickSmithError } from "@clicksmith/protocol/lite";
import { readAddress } from "./address.js";
import { locateProject } from "./project.js";
import { readToken } from "./token.js";

/** The daemon of the project around `cwd`. With none it throws `NO_DAEMON`, which ends with `wayOut`. */
export function locateDaemon(cwd: string | undefined, wayOut: string): { url: string; token: string } {
  const { root, userStateDir } = locateProject({ cwd });
  const [address, token] = [readAddress(userStateDir), readToken(userStateDir)];
  if (address && token) return { url: address.url, token };
  throw new ClickSmithError("NO_DAEMON", `No daemon runs for ${root}. ${wayOut}`);
}
