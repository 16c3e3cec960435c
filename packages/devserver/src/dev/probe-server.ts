import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import tls from "node:tls";

/** A server's certificate, then those that it sends with it. */
export type CertificateChain = [X509Certificate, ...X509Certificate[]];

const POLL_MS = 25;
/** Slower, for a port that is open but does not answer yet, as under Docker. The server may log each try. */
const RETRY_MS = 500;

/**
 * Waits until a server on loopback answers, and gives its certificates if it speaks TLS.
 * The likelier protocol goes first, because a server logs an error for the other one.
 */
export async function probeServer(
  port: number,
  { hostname, expectsTls }: { hostname: string; expectsTls: boolean },
  signal: AbortSignal,
): Promise<CertificateChain | undefined> {
  for (;;) {
    const expected = expectsTls ? await tryTls(port, hostname, signal) : undefined;
    if (expected) return expected;
    const answer = await tryHttp(port, signal);
    const isUp = answer !== "ECONNREFUSED";
    // Go and nginx answer a plain request to their TLS port, with a 400.
    const mayBeTls = isUp && (answer === 400 || typeof answer === "string");
    const chain = mayBeTls ? await tryTls(port, hostname, signal) : undefined;
    if (chain || typeof answer === "number") return chain;
    await sleep(isUp ? RETRY_MS : POLL_MS, undefined, { signal });
  }
}

/** The status, or the code of the error. */
function tryHttp(port: number, signal: AbortSignal): Promise<number | string> {
  return new Promise((resolve) => {
    http
      .request({ port, method: "HEAD", agent: false, signal }, (answer) =>
        resolve(answer.resume().statusCode ?? 0),
      )
      .on("error", ({ code = "" }: NodeJS.ErrnoException) => resolve(code))
      .end();
  });
}

async function tryTls(
  port: number,
  hostname: string,
  signal: AbortSignal,
): Promise<CertificateChain | undefined> {
  const servername = net.isIP(hostname.replace(/[[\]]/g, "")) ? undefined : hostname;
  // The browser decides whether to trust the certificate.
  const socket = tls.connect({ port, servername, rejectUnauthorized: false });
  try {
    await once(socket, "secureConnect", { signal });
    const chain = chainOf(socket.getPeerCertificate(true));
    socket.on("error", () => {}).end();
    return chain;
  } catch {
    socket.destroy();
    return undefined;
  }
}

function chainOf(certificate: tls.DetailedPeerCertificate): CertificateChain {
  const { raw, issuerCertificate: issuer } = certificate;
  return [new X509Certificate(raw), ...(issuer && issuer !== certificate ? chainOf(issuer) : [])];
}
