import { ClickSmithError, type Operation, type OperationName, operations } from "@clicksmith/protocol";
import type { Caller } from "../util/call.js";

/** Throws unless the table of operations lets this caller's role call it. */
export function authorize(name: OperationName, { role }: Caller): void {
  const { access }: Operation = operations[name];
  if (role === "owner" || access.includes("anyone") || access.includes(role)) return;
  if (role === "anyone") throw unauthorized();
  throw new ClickSmithError(
    "FORBIDDEN",
    `The ${role}'s credential may not call ${name}. Use the owner's token, from \`clicksmith token\`.`,
  );
}

export function unauthorized(): ClickSmithError {
  return new ClickSmithError(
    "UNAUTHORIZED",
    "The credential is missing, wrong or revoked. Send `Authorization: Bearer <token>` with the token from `clicksmith token`, or pair this browser with `clicksmith open`.",
  );
}
