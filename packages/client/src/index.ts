export { ClickSmithError } from "@clicksmith/protocol/lite";
export * from "./daemon-client.js";
export type { HttpMethods } from "./http/methods.js";
export type { Subscription } from "./socket/cursor.js";
export type { ConnectionEvent, DaemonEvent } from "./socket/events.js";
export type { WaitOptions } from "./waits/deadline.js";
