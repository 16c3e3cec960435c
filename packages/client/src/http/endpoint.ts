import type { Output } from "@clicksmith/protocol";
import {
  ClickSmithError,
  DAEMON_NAME,
  type ErrorBody,
  messageOf,
  PROTOCOL_VERSION,
} from "@clicksmith/protocol/lite";
import { platform } from "#platform";
import type { Address } from "../platform/platform.js";
import { readText } from "./body.js";
import type { Routed } from "./route.js";

const GREETING_MS = 20_000;

/** A daemon's HTTP side. It learns who listens at the address before it sends a credential there. */
export class Endpoint {
  readonly #locate: () => Address;
  #address: Address;
  #greeting: Promise<Output<"health">> | undefined;

  /** `locate` is asked before each call, since a daemon may come back on another port. */
  constructor(locate: () => Address) {
    this.#locate = locate;
    this.#address = parseAddress(locate());
  }

  /** `url` is the HTTP origin. */
  get address(): Address {
    return this.#address;
  }

  /** Makes sure that a daemon answers, and gives its versions. */
  async greet(): Promise<Output<"health">> {
    const address = parseAddress(this.#locate());
    if (address.url !== this.#address.url) this.forget();
    this.#address = address;
    this.#greeting ??= this.#askHealth().catch((error: unknown) => {
      this.forget();
      throw error;
    });
    return this.#greeting;
  }

  async requireSameProtocol(): Promise<void> {
    const { protocolVersion, version } = await this.greet();
    if (protocolVersion === PROTOCOL_VERSION) return;
    this.forget();
    const way =
      protocolVersion < PROTOCOL_VERSION
        ? "Upgrade the daemon: install a newer clicksmith, run `clicksmith stop` and start it again."
        : "Upgrade the client: install a newer @clicksmith/client, or a newer version of the program that uses it.";
    throw new ClickSmithError(
      "PROTOCOL_MISMATCH",
      `This client speaks protocol ${PROTOCOL_VERSION}, and the daemon (${version}) speaks protocol ${protocolVersion}. ${way}`,
    );
  }

  /** Whatever answers next may be another program. */
  forget(): void {
    this.#greeting = undefined;
  }

  /** The body of a success. A refusal is thrown. */
  async *request(routed: Routed, signal?: AbortSignal): AsyncIterable<Uint8Array> {
    const { url, authHeader } = this.#address;
    const headers = {
      ...(authHeader && { authorization: authHeader }),
      ...(routed.body && { "content-type": "application/json" }),
    };
    try {
      const { path, ...request } = routed;
      const { status, body } = await platform.request(new URL(path, url), { ...request, headers, signal });
      if (status !== 200) throw ClickSmithError.fromBody(JSON.parse(await readText(body)) as ErrorBody);
      yield* body;
    } catch (cause) {
      signal?.throwIfAborted();
      if (cause instanceof ClickSmithError) throw cause;
      this.forget();
      await this.greet();
      const message = `The connection to ${url} broke during ${routed.method} ${routed.path} (${messageOf(cause)}). Check whether it took effect, then try again.`;
      throw new ClickSmithError("DISCONNECTED", message, {}, { cause });
    }
  }

  async #askHealth(): Promise<Output<"health">> {
    const { url } = this.#address;
    const signal = AbortSignal.timeout(GREETING_MS);
    try {
      const { body } = await platform.request(new URL("/health", url), {
        method: "GET",
        headers: {},
        signal,
      });
      const answer = JSON.parse(await readText(body)) as Output<"health"> | ErrorBody;
      if ("code" in answer && answer.code.startsWith("FORBIDDEN")) throw ClickSmithError.fromBody(answer);
      if ("name" in answer && answer.name === DAEMON_NAME) return answer;
      throw new Error("another program listens there");
    } catch (cause) {
      if (cause instanceof ClickSmithError) throw cause;
      if (signal.aborted) {
        throw new ClickSmithError(
          "TIMEOUT",
          `Waited ${GREETING_MS / 1000} s for the daemon at ${url} to answer. If it is suspended, resume or end its process.`,
        );
      }
      const message = `No daemon answers at ${url} (${messageOf(cause)}). Start one with \`clicksmith daemon\`.`;
      throw new ClickSmithError("NO_DAEMON", message, {}, { cause });
    }
  }
}

function parseAddress({ url, authHeader }: Address): Address {
  if (/^(ws|http):\/\//.test(url) && URL.canParse(url)) {
    return { url: new URL(url.replace(/^ws/, "http")).origin, authHeader };
  }
  throw new ClickSmithError(
    "BAD_REQUEST",
    `${JSON.stringify(url)} is not a daemon's address. Pass one such as ws://127.0.0.1:8722/ws.`,
  );
}
