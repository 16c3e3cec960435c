import type * as z from "zod";
import type { DaemonErrorCode } from "../errors.js";

/** Who holds a credential. `anyone` needs none. */
export type Role = "owner" | "panel" | "devserver" | "agent" | "waiter" | "looker" | "anyone";

export interface Operation {
  summary: string;
  /** `METHOD /path/:field`. Fields that the path does not carry are the body, or the query of a GET. */
  http?: `${"GET" | "POST" | "PATCH" | "DELETE"} /${string}`;
  /** The `message.type` that asks for it on the socket. */
  message?: string;
  input: z.ZodObject;
  /** A schema, or the media type of a streamed file. */
  output: z.ZodType | `text/${string}`;
  errors: readonly DaemonErrorCode[];
  /** Who may call it, beside the owner. */
  access: readonly Role[];
}

export type OperationTable = Record<string, Operation>;
