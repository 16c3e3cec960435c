import { generate } from "selfsigned";

/** A custom host name, which tests map to loopback. */
export const HOST = "app.clicksmith.test";

/** A new self-signed certificate for that name, and its key. */
export async function createCertificate(): Promise<{ cert: string; key: string }> {
  const pems = await generate([{ name: "commonName", value: HOST }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [{ name: "subjectAltName", altNames: [{ type: 2, value: HOST }] }],
  });
  return { cert: pems.cert, key: pems.private };
}
