import type { ServerResponse } from "node:http";
import { unescape as decode } from "node:querystring";

export const STATE_FOLDER = ".clicksmith";

/** Many dev servers serve any file of the project, including stored prompts. Some decode a path twice. */
export function isStateUrl(url = ""): boolean {
  const [pathname = ""] = url.split("?");
  return decode(decode(pathname))
    .toLowerCase()
    .split(/[\\/#]/)
    .includes(STATE_FOLDER);
}

export function refuseState(response: ServerResponse): void {
  response.writeHead(403, { "content-type": "text/plain" }).end("ClickSmith's state is not served.\n");
}
