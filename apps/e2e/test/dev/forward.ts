import { once } from "node:events";
import net from "node:net";
import { onTestFinished } from "vitest";

/** Listens on a free port, and passes the bytes on to `port`. */
export async function forward(host: string, port: number) {
  const server = net.createServer((near) => {
    const far = net.connect({ host, port, autoSelectFamily: true });
    for (const socket of [near, far]) socket.on("error", () => [near.destroy(), far.destroy()]);
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return (server.address() as net.AddressInfo).port;
}
