import * as z from "zod";
import { Empty, Id, Timestamp } from "../shapes/common.js";
import type { OperationTable } from "./operation.js";

export const Pairing = z.object({
  id: Id,
  createdAt: Timestamp,
  origin: z.string().optional().describe("The app that may frame the panel, or the extension that may call"),
});
export type Pairing = z.infer<typeof Pairing>;

export const accessOperations = {
  createPairingCode: {
    summary: "Makes a code that pairs one browser, once, within 60 seconds.",
    http: "POST /pairing-code",
    input: z.object({
      appUrl: z
        .url({ protocol: /^https?$/ })
        .optional()
        .describe("Where the browser goes next"),
    }),
    output: z.object({
      code: z.string(),
      url: z.string().describe("`/pair#<code>` on the daemon"),
      appUrl: z.string().optional().describe("With `forwardedPorts` applied, as is `url`"),
    }),
    errors: [],
    access: [],
  },
  pair: {
    summary: "Trades a pairing code for a panel's credential.",
    http: "POST /pair",
    input: z.object({
      code: z.string().max(200),
      extensionOrigin: z
        .string()
        .regex(/^(chrome|moz)-extension:\/\/[\w-]+$/)
        .optional()
        .describe("Given by an extension, whose origin may then call the daemon"),
    }),
    output: z.object({ credential: z.string(), appUrl: z.string().optional() }),
    errors: ["BAD_PAIRING_CODE"],
    access: ["anyone"],
  },
  listPairings: {
    summary: "Lists the paired browsers and extensions.",
    http: "GET /pairings",
    input: Empty,
    output: z.object({ pairings: z.array(Pairing) }),
    errors: [],
    access: ["panel"],
  },
  revokePairing: {
    summary: "Withdraws a pairing's credential and closes its sockets.",
    http: "DELETE /pairing/:pairingId",
    input: z.object({ pairingId: Id }),
    output: z.object({ removed: z.boolean() }),
    errors: [],
    access: [],
  },
  getDevServerCredential: {
    summary: "Gives the credential for a dev server, which can only read the previewed run.",
    http: "GET /dev-server-credential",
    input: z.object({ appUrl: z.url().optional() }),
    output: z.object({
      credential: z.string(),
      panelOrigin: z.string().optional().describe("The daemon, as a browser reaches it"),
      appUrl: z.string().optional().describe("The given address, likewise"),
    }),
    errors: [],
    access: [],
  },
} as const satisfies OperationTable;
