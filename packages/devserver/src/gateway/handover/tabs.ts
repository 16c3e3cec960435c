import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import type { Pages } from "../pages.js";
import type { Dialect } from "./dialect.js";
import { Relay, type RelayOptions } from "./relay.js";
import { ask, otherThan, type Server, type Side } from "./side.js";

/** A tab holds the code of every route that it has been on. With more than these, a reload is quicker. */
const MAX_ROUTES = 8;

/** The hot-reload sockets of the open tabs, and what it takes to move them all to the other server. */
export class Tabs {
  dialect: Dialect | undefined;
  readonly #pages: Pages;
  readonly #relays = new Set<Relay>();
  #relayCount = 0;
  #prepared: { key: string; isReady: Promise<boolean> } | undefined;

  constructor(pages: Pages) {
    this.#pages = pages;
  }

  /** Whether each tab has a socket that we stand in. One that is still opening would miss an update. */
  get areRelayed(): boolean {
    return [...this.#relays].filter((relay) => relay.isOpen).length >= this.#pages.count;
  }

  /** Call `switch` in the same tick. */
  get canSwitch(): boolean {
    return this.areRelayed && [...this.#relays].every((relay) => relay.canSwitch);
  }

  relay(
    [request, socket, head]: [IncomingMessage, Duplex, Buffer],
    side: Side,
    server: Server,
    options: Omit<RelayOptions, "onClose">,
  ): void {
    const relay = new Relay(request, side, { ...options, onClose: () => this.#relays.delete(relay) });
    this.#relays.add(relay);
    this.#relayCount++;
    relay.open(socket, head, server);
  }

  /** Has a server compile what the tabs hold and follow them. False if they would have to reload to get there. */
  prepare(servers: Record<Side, Server>, side: Side): Promise<boolean> {
    const routes = this.#pages.routes;
    const key = this.#keyOf(servers, side);
    if (this.#prepared?.key !== key) {
      const prepared = { key, isReady: this.#prepare(servers, side, routes).catch(() => false) };
      this.#prepared = prepared;
      void prepared.isReady.then(
        (isReady) => !isReady && this.#prepared === prepared && (this.#prepared = undefined),
      );
    }
    return this.#prepared.isReady;
  }

  /** Readies a server to take the tabs over. False if they would have to reload. */
  async carry(servers: Record<Side, Server>, side: Side): Promise<boolean> {
    if (this.#pages.count === 0) return true;
    if (!(await this.prepare(servers, side))) return false;
    const isCarried = await this.dialect
      ?.carry(servers[otherThan(side)], servers[side], side)
      .catch(() => false);
    return Boolean(isCarried);
  }

  switch(servers: Record<Side, Server>, side: Side): void {
    for (const relay of this.#relays) relay.switch();
    // The server that they leave has all that they hold.
    this.#prepared = { key: this.#keyOf(servers, otherThan(side)), isReady: Promise.resolve(true) };
  }

  /** For tabs that are about to reload. */
  detach(): void {
    for (const relay of this.#relays) relay.detach();
    this.#relays.clear();
    this.#prepared = undefined;
  }

  leaveSecond(): void {
    for (const relay of this.#relays) relay.drop("second");
    this.#prepared = undefined;
  }

  close(): void {
    for (const relay of this.#relays) relay.close();
  }

  #keyOf({ second }: Record<Side, Server>, side: Side): string {
    return JSON.stringify([second.url, side, this.#pages.routes.toSorted(), this.#relayCount]);
  }

  async #prepare(servers: Record<Side, Server>, side: Side, routes: string[]): Promise<boolean> {
    const [from, to] = [servers[otherThan(side)], servers[side]];
    const { dialect } = this;
    const mayCarry = dialect !== undefined && routes.length <= MAX_ROUTES;
    let isSame = mayCarry;
    // A tab that reloads needs only the route that it is on, which is the last.
    for (const route of mayCarry ? routes : routes.slice(-1)) {
      const [there, here] = await Promise.all([ask(to, route), mayCarry ? ask(from, route) : undefined]);
      isSame &&= there.status > 0 && there.status < 500 && there.status === here?.status;
      isSame &&= Boolean(dialect?.isSamePage(there.body, here?.body ?? ""));
    }
    if (!isSame || !(await dialect?.carry(from, to, side))) return false;
    const answers = await Promise.all([...this.#relays].map((relay) => relay.standBy(to)));
    // The server confirms no subscription. It has dealt with them by the time that it has sent another page.
    await ask(to, routes.at(-1) ?? "/");
    return answers.every(Boolean);
  }
}
