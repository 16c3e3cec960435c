import type { PreviewError } from "@clicksmith/protocol";
import type { Server, Side } from "./side.js";

/** A message of a hot-reload socket, parsed. */
export type Message = Record<string, unknown>;

/** What a server's message says of its build. */
export interface BuildNews {
  isBuilding?: boolean;
  /** Empty if the build is healthy. */
  errors?: PreviewError[];
}

/** Rewrites the messages of one tab's socket, so that two servers pass for one. Undefined drops a message. */
export interface Interpreter {
  /** Hears the messages of both servers, though only those of the `active` one go on. */
  toPage(message: Message, from: Side, active: Side): Message | undefined;
  toServer(message: Message, to: Side, active: Side): Message | undefined;
  /** What a server must be told to know what the tab holds. */
  replay(): Message[];
  /** Gives what the tab must be told, so that it waits for nothing from the server that it leaves. */
  switchTo(side: Side): Message | undefined;
}

/** How one framework's tabs move between two servers with no reload. None of this is a public protocol. */
export interface Dialect {
  interpret(): Interpreter;
  /** Undefined for a message that is about something else. */
  newsIn(message: Message): BuildNews | undefined;
  /** Whether the two servers built the same code for a route, judged by its page. */
  isSamePage(html: string, other: string): boolean;
  /** Readies `to` for tabs that hold the code of `from`. False if they have to reload. */
  carry(from: Server, to: Server, toSide: Side): Promise<boolean>;
  /** The URL that the server knows a tab's request by, and the server, if only one can answer it. */
  routeOf(url: string): { url: string; side?: Side };
}
