// A daemon whose state folder is a small disk. Each line on stdin fills it or frees it.
import fs from "node:fs";
import readline from "node:readline";
import { startDaemon } from "../../dist/index.js";

const providers = [{ id: "sh", command: "sh", args: ["-c", "{prompt}"] }];
const daemon = await startDaemon({ port: 0, providers, bubblewrap: false, logLevel: "silent" });
const filler = `${daemon.config.storageRoot}/filler`;
console.log(JSON.stringify({ url: daemon.url, authHeader: `Bearer ${daemon.config.token}` }));

for await (const line of readline.createInterface(process.stdin)) {
  if (line === "free") fs.rmSync(filler);
  else await fs.promises.writeFile(filler, Buffer.alloc(8 * 1024 * 1024)).catch(() => {});
  console.log("done");
}
await daemon.close();
