import type { IncomingMessage, ServerResponse } from "node:http";
import type { Login } from "@clicksmith/protocol";
import type { DaemonLink } from "../link/daemon-link.js";
import { answerPicker } from "./picker-request.js";

const MAX_BYTES = 12 * 2 ** 20;

/** Passes on the page's storage, with the cookies that came along. So no script in the page learns a hidden cookie. */
export function passOnLogin(request: IncomingMessage, response: ServerResponse, link: DaemonLink): void {
  answerPicker(request, response, MAX_BYTES, async (storage) => {
    await link.noteVisit({ login: { ...(storage as Login), cookie: request.headers.cookie ?? "" } });
    return {};
  });
}
