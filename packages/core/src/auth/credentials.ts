import { randomBytes } from "node:crypto";
import { credentialFor } from "@clicksmith/discovery";
import type { Caller } from "../util/call.js";
import { hashOf } from "../util/hash.js";

export type CredentialListener = (revoked: Caller) => void;

const LOOKER = /^look-([\w-]+)-[\da-f]{64}$/;

/** Lets a run's agent look at that run, and do nothing else. */
export function lookerCredential(runId: string, token: string): string {
  return `look-${runId}-${credentialFor(`looker ${runId}`, token)}`;
}

/** Knows whose each credential is. Only hashes are compared, so timing tells a guesser nothing. */
export class Credentials {
  readonly #holders = new Map<string, Caller>();
  readonly #listeners = new Set<CredentialListener>();
  readonly #token: string;
  readonly devServer: string;

  constructor(token: string) {
    this.#token = token;
    this.devServer = credentialFor("devserver", token);
    this.admit(hashOf(token), { role: "owner" });
    this.admit(hashOf(this.devServer), { role: "devserver" });
    this.admit(hashOf(credentialFor("waiter", token)), { role: "waiter" });
  }

  identify(credential: string): Caller | undefined {
    const runId = LOOKER.exec(credential)?.[1];
    if (runId && hashOf(credential) === hashOf(lookerCredential(runId, this.#token)))
      return { role: "looker", runId };
    return this.#holders.get(hashOf(credential));
  }

  /** Makes a credential that lasts until it is revoked or the daemon ends. */
  issue(caller: Caller): string {
    const credential = randomBytes(32).toString("hex");
    this.admit(hashOf(credential), caller);
    return credential;
  }

  admit(hash: string, caller: Caller): void {
    this.#holders.set(hash, caller);
  }

  revoke(matches: (caller: Caller) => boolean): void {
    for (const [hash, caller] of this.#holders) {
      if (!matches(caller)) continue;
      this.#holders.delete(hash);
      for (const listener of this.#listeners) listener(caller);
    }
  }

  onRevoked(listener: CredentialListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}
