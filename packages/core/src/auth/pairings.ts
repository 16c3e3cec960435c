import { randomBytes } from "node:crypto";
import path from "node:path";
import {
  type accessOperations,
  ClickSmithError,
  messageOf,
  type Output,
  Pairing,
  type Parsed,
} from "@clicksmith/protocol";
import * as z from "zod";
import { asForwarded } from "../config/forwarded-ports.js";
import type { ProjectSettings, Settings } from "../config/project-settings.js";
import { readJson, writeJson } from "../storage/json-file.js";
import type { Handlers } from "../util/call.js";
import { now } from "../util/clock.js";
import { hashOf } from "../util/hash.js";
import { newId } from "../util/ids.js";
import type { Logger } from "../util/log.js";
import type { Credentials } from "./credentials.js";

const CODE_MS = 60_000;
/** Each `clicksmith dev` pairs anew, so an origin's older credentials are revoked. */
const KEPT_PER_ORIGIN = 10;

const Stored = z.object({ pairings: z.array(Pairing.extend({ sha256: z.string() })) });
type StoredPairing = z.infer<typeof Stored>["pairings"][number];

/** The browsers and extensions that the owner let in. Only their credentials' hashes are kept. */
export class Pairings implements Handlers<typeof accessOperations> {
  readonly #credentials: Credentials;
  readonly #log: Logger;
  readonly #daemonUrl: () => string;
  readonly #settings: ProjectSettings;
  readonly #file: string;
  readonly #codes = new Map<string, { expires: number; appUrl?: string }>();
  #pairings: StoredPairing[] = [];

  constructor(
    userStateDir: string,
    credentials: Credentials,
    log: Logger,
    daemonUrl: () => string,
    settings: ProjectSettings,
  ) {
    this.#settings = settings;
    this.#credentials = credentials;
    this.#log = log;
    this.#daemonUrl = daemonUrl;
    this.#file = path.join(userStateDir, "pairings.json");
  }

  init(): void {
    try {
      this.#adopt(readJson(this.#file, Stored)?.pairings ?? []);
    } catch (error) {
      this.#log.warn(messageOf(error));
    }
  }

  isPaired(origin: string): boolean {
    return this.#pairings.some((pairing) => pairing.origin === origin);
  }

  async createPairingCode(input: Parsed<"createPairingCode">): Promise<Output<"createPairingCode">> {
    const settings = await this.#currentSettings();
    const appUrl = input.appUrl && asForwarded(input.appUrl, settings).href;
    for (const [hash, { expires }] of this.#codes) if (expires < Date.now()) this.#codes.delete(hash);
    const code = randomBytes(16).toString("hex");
    this.#codes.set(hashOf(code), { expires: Date.now() + CODE_MS, appUrl });

    const url = new URL(`/pair#${code}`, asForwarded(this.#daemonUrl(), settings));
    // A frame shares storage with a top-level page only on the same site, and 127.0.0.1 is not localhost's.
    if (url.hostname === "127.0.0.1" && (!appUrl || new URL(appUrl).hostname !== "127.0.0.1"))
      url.hostname = "localhost";
    return { code, url: url.href, appUrl };
  }

  pair({ code, extensionOrigin }: Parsed<"pair">): Output<"pair"> {
    const offer = this.#codes.get(hashOf(code));
    this.#codes.delete(hashOf(code));
    if (!offer || offer.expires < Date.now()) {
      throw new ClickSmithError(
        "BAD_PAIRING_CODE",
        "This pairing code is wrong, used or older than a minute. Get a new one with `clicksmith open`.",
      );
    }
    const credential = randomBytes(32).toString("hex");
    const origin = extensionOrigin ?? (offer.appUrl && new URL(offer.appUrl).origin);
    const dropped = this.#pairings.filter((pairing) => pairing.origin === origin).slice(KEPT_PER_ORIGIN - 1);
    const kept = this.#pairings.filter((pairing) => !dropped.includes(pairing));
    this.#save([{ id: newId(), createdAt: now(), origin, sha256: hashOf(credential) }, ...kept]);
    return { credential, appUrl: offer.appUrl };
  }

  listPairings(): Output<"listPairings"> {
    return { pairings: this.#pairings.map(({ sha256: _, ...pairing }) => pairing) };
  }

  revokePairing({ pairingId }: Parsed<"revokePairing">): Output<"revokePairing"> {
    const kept = this.#pairings.filter(({ id }) => id !== pairingId);
    const removed = kept.length < this.#pairings.length;
    if (removed) this.#save(kept);
    return { removed };
  }

  async getDevServerCredential({
    appUrl,
  }: Parsed<"getDevServerCredential">): Promise<Output<"getDevServerCredential">> {
    const settings = await this.#currentSettings();
    return {
      credential: this.#credentials.devServer,
      panelOrigin: asForwarded(this.#daemonUrl(), settings).origin,
      appUrl: appUrl && asForwarded(appUrl, settings).href,
    };
  }

  /** A broken or untrusted config must not keep the user from the panel that would tell them of it. */
  #currentSettings(): Promise<Settings> {
    return this.#settings.current().catch(() => this.#settings.accepted);
  }

  #save(pairings: StoredPairing[]): void {
    writeJson(this.#file, { pairings });
    this.#adopt(pairings);
  }

  #adopt(pairings: StoredPairing[]): void {
    this.#pairings = pairings;
    this.#credentials.revoke(
      (caller) => caller.role === "panel" && !pairings.some(({ id }) => id === caller.pairingId),
    );
    for (const { id, sha256 } of pairings) this.#credentials.admit(sha256, { role: "panel", pairingId: id });
  }
}
