import { createPrivateKey, X509Certificate } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { ClickSmithError, messageOf } from "@clicksmith/protocol";
import { readPemFiles, type ServerCommand } from "./pem-files.js";
import type { CertificateChain } from "./probe-server.js";

export interface CertificateOptions {
  repoRoot: string;
  /** The files that the user named, by absolute path. */
  cert?: string;
  key?: string;
}

/** The certificate and key that the proxy serves. */
export interface TlsIdentity {
  cert: string;
  key: string;
  /** The files that hold the server's own certificate and key. */
  serversFiles: string[];
}

/** Finds the private key of the server's own certificate, which the browser already trusts. */
export async function findTlsIdentity(
  chain: CertificateChain,
  start: ServerCommand,
  options: CertificateOptions,
): Promise<TlsIdentity> {
  const [own] = chain;
  const pems = await readPemFiles(start, options.repoRoot);
  const named = options.key === undefined ? undefined : readNamed("--key", options.key, createPrivateKey);
  if (options.key && named) pems.set(options.key, named);
  const serversFiles = [...pems]
    .filter(([, text]) => isKeyOf(own, text) || holds(text, own))
    .map(([file]) => file);

  const cert =
    options.cert === undefined
      ? chain.join("")
      : readNamed("--cert", options.cert, (text) => new X509Certificate(text));
  const shown = new X509Certificate(cert);
  const key = (named ? [named] : [...pems.values()]).find((text) => isKeyOf(shown, text));
  if (key) return { cert, key, serversFiles };

  const host = hostOf(shown);
  const certificate = options.cert ?? `the server's certificate for ${host}`;
  const cause = named
    ? `${options.key} is not the key of ${certificate}.`
    : `The server speaks HTTPS, and the key of ${certificate} is not in the project, nor named in its command or environment.`;
  throw new ClickSmithError(
    "BAD_REQUEST",
    `${cause} Name its key with --key <file>. Or make a pair that your browser trusts with \`mkcert ${host}\`, and pass --cert ${host}.pem --key ${host}-key.pem.`,
  );
}

/** The certificate's first name other than `localhost`. An app that has such a name usually needs it. */
export function hostOf({ subjectAltName = "" }: X509Certificate): string {
  const names = [...subjectAltName.matchAll(/(?:^|, )DNS:([\w.-]+)(?=,|$)/g)].map(([, name]) => name);
  return names.find((name) => name !== "localhost") ?? "localhost";
}

function readNamed(flag: string, file: string, parse: (text: string) => unknown): string {
  try {
    const text = fs.readFileSync(file, "utf8");
    parse(text);
    return text;
  } catch (error) {
    throw new ClickSmithError(
      "BAD_REQUEST",
      `${flag} takes a PEM file with no passphrase, and ${path.basename(file)} cannot be read as one: ${messageOf(error)}`,
    );
  }
}

function isKeyOf(certificate: X509Certificate, text: string): boolean {
  try {
    return certificate.checkPrivateKey(createPrivateKey(text));
  } catch {
    // It holds no key, or one with a passphrase.
    return false;
  }
}

function holds(text: string, { raw }: X509Certificate): boolean {
  return text.replace(/\s/g, "").includes(raw.toString("base64"));
}
