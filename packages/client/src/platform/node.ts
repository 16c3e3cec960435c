import { locateDaemon } from "@clicksmith/discovery";
import type { HttpAnswer, HttpRequest, Platform } from "./platform.js";

export const platform: Platform = {
  request,

  async openSocket(url, authHeader) {
    const { default: WebSocket } = await import("ws");
    return new WebSocket(url, { headers: authHeader ? { authorization: authHeader } : {} });
  },

  locate(cwd) {
    const { url, token } = locateDaemon(cwd, "Start one with `clicksmith daemon`.");
    return { url, authHeader: `Bearer ${token}` };
  },
};

// Since Node 22 an import of this module loads `fetch` too.
const http = process.getBuiltinModule("node:http");
// Not the global agent, which a program may have pointed at a proxy.
const agent = new http.Agent({ keepAlive: true, timeout: 5000 });

// `fetch` would do, but loading it takes as long as starting Node.
function request(url: URL, { body, ...options }: HttpRequest): Promise<HttpAnswer> {
  return new Promise((resolve, reject) => {
    http
      .request(url, { ...options, agent }, (answer) =>
        resolve({ status: answer.statusCode ?? 0, body: answer }),
      )
      .on("error", reject)
      .end(body);
  });
}
