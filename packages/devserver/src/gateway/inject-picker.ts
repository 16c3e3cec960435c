import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { SKIP_HEADER } from "@clicksmith/protocol/lite";
import type { GatewayState } from "../page/boot.js";
import { bufferBody } from "./buffer-body.js";
import { widenPolicies } from "./csp.js";
import { type BodyEdit, editResponse } from "./edit-response.js";
import type { PageOrigin } from "./find-page.js";
import { HtmlEditor } from "./html-editor.js";
import { BOOT_PATH } from "./own-files.js";

/** Whether the answer may become a tab's page. Browsers send `Sec-Fetch-Dest` only to secure origins. */
export function isDocumentRequest({ method, headers }: IncomingMessage): boolean {
  if (method === "HEAD" || headers[SKIP_HEADER] || !headers.accept?.includes("text/html")) return false;
  // A service worker passes a navigation on as `empty`.
  return [undefined, "document", "empty"].includes(headers["sec-fetch-dest"] as string | undefined);
}

export interface Injection {
  panelOrigin: string | undefined;
  state: GatewayState;
  /** Where to look for the page's file, to stamp it. None for a server that stamps its own. */
  origin: PageOrigin | undefined;
}

/** Adds the boot script to the answer, if that turns out to be HTML. */
export function injectPicker(
  { headers }: IncomingMessage,
  response: ServerResponse,
  { panelOrigin, state, origin }: Injection,
): void {
  headers[SKIP_HEADER] = "1";
  headers["accept-encoding"] = "identity";
  // A cached copy would have no script, or an old one.
  delete headers["if-none-match"];
  delete headers["if-modified-since"];

  editResponse(response, () => {
    const header = (name: string): string => String(response.getHeader(name) ?? "");
    const isWhole = ![204, 205, 206, 304].includes(response.statusCode);
    if (!isWhole || !/^text\/html/i.test(header("content-type"))) return undefined;
    if (/^attachment/i.test(header("content-disposition"))) return undefined;

    const cspSources = { nonce: randomBytes(12).toString("hex"), panelOrigin };
    for (const name of ["content-security-policy", "content-security-policy-report-only"]) {
      if (header(name)) response.setHeader(name, widenPolicies(header(name), cspSources));
    }
    response.removeHeader("etag");
    response.removeHeader("last-modified");
    const tag = `<script defer src="${BOOT_PATH}" nonce="${cspSources.nonce}" data-revision="${state.revision}" data-server="${state.server}" data-flips="${state.flips}"></script>`;
    const editor = new HtmlEditor(tag, cspSources, headers["sec-fetch-dest"] === "document");
    const edit: BodyEdit = {
      write: (chunk) => editor.edit(chunk, false),
      end: (chunk) => editor.edit(chunk, true),
    };
    if (!origin) return edit;
    const stamp = async (body: Buffer): Promise<Buffer> =>
      (await import("./stamp-page.js")).stampPage(body, origin);
    return bufferBody(Number(header("content-length") || Infinity), stamp, edit);
  });
}
