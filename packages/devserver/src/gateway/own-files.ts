import fs from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { PICKER_FOLDER } from "../files.js";
import { type BootConfig, boot } from "../page/boot.js";
import { guardWorkers } from "../page/workers.js";

export const OWN_PREFIX = "/__clicksmith/";
export const BOOT_PATH = `${OWN_PREFIX}boot.js`;
export const LIVE_PATH = `${OWN_PREFIX}live`;

const NO_DAEMON =
  'document.currentScript?.remove(); console.info("ClickSmith: no daemon runs for this project. Run `clicksmith open`, then reload.");';

/** Answers a request under `OWN_PREFIX`. There is no `config` until a daemon has been found. */
export async function serveOwnFile(
  request: IncomingMessage,
  response: ServerResponse,
  config: BootConfig | undefined,
  isCrossOrigin: boolean,
): Promise<void> {
  const [pathname = ""] = (request.url ?? "").split("?");
  const script =
    pathname === BOOT_PATH
      ? bootScript(config, isCrossOrigin)
      : await readPickerFile(pathname.slice(OWN_PREFIX.length));
  if (script === undefined) return void response.writeHead(404).end();
  response.writeHead(200, {
    "content-type": "text/javascript; charset=utf-8",
    "cache-control": "no-store",
    // Else any site could load the boot script and learn where the project lies.
    "cross-origin-resource-policy": "same-origin",
    // The picker's own files hold nothing of the project.
    ...((isCrossOrigin || pathname !== BOOT_PATH) && { "access-control-allow-origin": "*" }),
  });
  response.end(script);
}

/** A page of another origin imports it as a module. */
function bootScript(config: BootConfig | undefined, isModule: boolean): string {
  const url = isModule ? "import.meta.url" : "location.href";
  return config
    ? `(${boot.toString()})(${JSON.stringify(config)}, (${guardWorkers.toString()})(), ${url});`
    : NO_DAEMON;
}

async function readPickerFile(name: string): Promise<Buffer | undefined> {
  if (!/^\w[\w.-]*\.js$/.test(name)) return undefined;
  return fs.readFile(new URL(name, PICKER_FOLDER)).catch(() => undefined);
}
