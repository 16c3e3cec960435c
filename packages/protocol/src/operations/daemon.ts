import * as z from "zod";
import { Empty } from "../shapes/common.js";
import { ProviderInfo } from "../shapes/provider.js";
import { Confinement } from "../shapes/run.js";
import type { OperationTable } from "./operation.js";

export const daemonOperations = {
  health: {
    summary: "Says that the daemon is up and, to a caller with a credential, what it serves.",
    http: "GET /health",
    input: Empty,
    output: z.object({
      ok: z.literal(true),
      name: z.string(),
      version: z.string(),
      protocolVersion: z.int(),
      host: z.string().optional(),
      port: z.int().optional(),
      pid: z.int().optional(),
      repoRoot: z.string().nullable().optional(),
      activeSessions: z.int().optional(),
      appUrl: z.string().optional().describe("The dev server that shows previews, while one runs"),
      confinement: Confinement.optional().describe("What would hold the default provider in a run"),
    }),
    errors: [],
    access: ["anyone"],
  },
  listProviders: {
    summary: "Lists the providers, and whether each is installed.",
    http: "GET /providers",
    input: Empty,
    output: z.object({
      providers: z.array(ProviderInfo),
      isSessionWaiting: z
        .boolean()
        .optional()
        .describe("An agent of the user's own waits in `wait_for_request`"),
    }),
    errors: ["INVALID_CONFIG", "UNTRUSTED_CONFIG"],
    access: ["panel", "agent"],
  },
  setEnvironment: {
    summary: "Replaces the environment that agents, checks and git start from.",
    http: "POST /environment",
    input: z.object({
      env: z.record(z.string(), z.string()),
      pid: z.int().positive().describe("The git identity in `env` holds for as long as this process runs"),
    }),
    output: Empty,
    errors: [],
    access: [],
  },
  stop: {
    summary: "Stops the daemon, after answering.",
    http: "POST /stop",
    input: Empty,
    output: Empty,
    errors: [],
    access: [],
  },
} as const satisfies OperationTable;
