import tls from "node:tls";
import { generate } from "selfsigned";

/** The proxy's certificate. It stays in memory, and nothing but the headless browser accepts it. */
export const identity = generate([{ name: "commonName", value: "ClickSmith" }], {
  keyType: "ec",
  algorithm: "sha256",
}).then((pems) => tls.createSecureContext({ cert: pems.cert, key: pems.private }));
