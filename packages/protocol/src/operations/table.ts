import type * as z from "zod";
import { accessOperations } from "./access.js";
import { agentOperations } from "./agents.js";
import { consentOperations } from "./consent.js";
import { daemonOperations } from "./daemon.js";
import { handOffOperations } from "./hand-off.js";
import { headlessOperations, lookOperations } from "./look.js";
import { previewOperations } from "./preview.js";
import { runOperations } from "./runs.js";
import { sessionOperations } from "./sessions.js";

/** Everything that a daemon does. Types, validation, routes, access and the reference page all come from here. */
export const operations = {
  ...daemonOperations,
  ...accessOperations,
  ...sessionOperations,
  ...runOperations,
  ...consentOperations,
  ...handOffOperations,
  ...previewOperations,
  ...lookOperations,
  ...headlessOperations,
  ...agentOperations,
};

export type Operations = typeof operations;
export type OperationName = keyof Operations;

type NamesWith<Transport> = {
  [N in OperationName]: Operations[N] extends Transport ? N : never;
}[OperationName];
export type HttpOperationName = NamesWith<{ http: string }>;
export type SocketOperationName = NamesWith<{ message: string }>;
export type FileOperationName = NamesWith<{ output: string }>;

/** What a caller passes. */
export type Input<N extends OperationName> = z.input<Operations[N]["input"]>;
/** What a handler gets: checked, with defaults filled in. */
export type Parsed<N extends OperationName> = z.output<Operations[N]["input"]>;
/** `File` is how the side in question holds a streamed file. */
export type Output<N extends OperationName, File = string> = N extends FileOperationName
  ? File
  : z.output<Operations[N]["output"]>;

export type SessionInboundMessage = {
  [N in SocketOperationName]: { type: Operations[N]["message"] } & Input<N>;
}[SocketOperationName];
