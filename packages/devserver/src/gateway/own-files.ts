import fs from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { hashRouteOf } from "@clicksmith/protocol/lite";
import { PICKER_FOLDER } from "../files.js";
import { type BootConfig, boot } from "../page/boot.js";
import { captureErrors } from "../page/errors.js";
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
  if (!config) return NO_DAEMON;
  const args = [
    JSON.stringify(config),
    `(${guardWorkers.toString()})()`,
    captureErrors.toString(),
    hashRouteOf.toString(),
    url,
  ];
  return ignoredByDevTools(`(${boot.toString()})(${args.join(", ")});`);
}

/** It wraps `console.error` and `fetch`. Without this map, DevTools would name it as the caller of both. */
function ignoredByDevTools(script: string): string {
  const mappings = script.split("\n").fill("AAAA").join(";");
  const map = {
    version: 3,
    sources: ["clicksmith"],
    sourcesContent: [""],
    names: [],
    mappings,
    ignoreList: [0],
  };
  return `${script}\n//# sourceMappingURL=data:application/json;base64,${btoa(JSON.stringify(map))}`;
}

async function readPickerFile(name: string): Promise<Buffer | undefined> {
  if (!/^\w[\w.-]*\.js$/.test(name)) return undefined;
  return fs.readFile(new URL(name, PICKER_FOLDER)).catch(() => undefined);
}
