import * as z from "zod";
import { Id } from "./common.js";
import { DriverId } from "./provider.js";

const ShellCommand = z.string().min(1);

const Pattern = z.string().refine(isPattern, "Expected a regular expression");

/** What ACP itself does not tell about an agent. */
const AcpHints = z.strictObject({
  modes: z.array(z.string()).optional().describe("Its modes, strictest first"),
  defaultMode: z.string().optional().describe("The mode for an agent that names none"),
  editMode: z
    .string()
    .optional()
    .describe("A mode in which it stays in `defaultMode`, and ClickSmith allows the edits in its folder"),
  modeNotice: Pattern.optional().describe("Matches text that announces a mode, whose id is the first group"),
  retryNotice: Pattern.optional().describe(
    "Matches reasoning or a line of stderr that tells of a retry, with the groups `cause` and `seconds`",
  ),
  mcpNotice: Pattern.optional().describe(
    "Matches a line of stderr or `{logFile}` that tells of an MCP server that did not start, with the groups `name` and `cause`",
  ),
  warmUp: z
    .strictObject({ path: z.string().regex(/^\/[!-~]*$/), user: z.string() })
    .optional()
    .describe("A GET for its `{port}` on loopback once it has started, with `{secret}` as the password"),
  unconfined: z
    .strictObject({
      args: z.array(z.string()).optional(),
      files: z
        .record(z.string().regex(/^\w[\w.-]*$/), z.string())
        .optional()
        .describe("Written to `{stateDir}`"),
    })
    .optional()
    .describe("Added in a sandbox that bubblewrap does not hold, to make every shell command ask"),
});

/** Laid field by field over the built-in provider of the same id, if there is one. */
export const ProviderEntry = z.strictObject({
  id: Id,
  label: z.string().optional(),
  driver: DriverId.optional().describe("The protocol that the program speaks; `command` unless built in"),
  command: z.string().min(1).optional().describe("The program, started with no shell"),
  args: z.array(z.string()).optional(),
  env: z.record(z.string(), z.string()).optional(),
  cwd: z.string().optional().describe("Relative to the sandbox"),
  stateDirs: z
    .array(z.string())
    .optional()
    .describe("Files and folders of its own that it may write when confined"),
  needsDependencies: z
    .boolean()
    .optional()
    .describe("False lets it start while `node_modules` is still being copied into the sandbox"),
  firstStartWrites: z
    .string()
    .optional()
    .describe("While this file is missing, it is started once in an empty folder before it is confined"),
  install: z.string().optional().describe("The command that installs it"),
  login: z.string().optional().describe("The command that logs it in"),
  resumeArgs: z
    .array(z.string())
    .optional()
    .describe("What makes `command` continue the conversation `{sessionId}` in a terminal"),
  acp: AcpHints.optional(),
});
export type ProviderEntry = z.infer<typeof ProviderEntry>;

/** `.clicksmith/agents.config.json` */
export const ProjectConfig = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(1).optional(),
  defaultAgent: z.string().optional().describe("The provider for a run that names none"),
  agents: z.array(ProviderEntry).optional(),
  sessionTtlHours: z
    .number()
    .positive()
    .max(1_000_000)
    .optional()
    .describe("How long unsubmitted marks are kept"),
  worktreeDir: z.string().min(1).optional().describe("Where sandboxes go, relative to the repository root"),
  setup: ShellCommand.optional().describe("Runs in each new sandbox before the agent starts"),
  checks: z
    .union([z.array(ShellCommand), z.record(z.string(), ShellCommand)])
    .optional()
    .describe("Commands, or names and commands, that run in the sandbox after each turn"),
  writable: z.array(z.string()).optional().describe("More folders that a confined agent may write"),
  devCommand: ShellCommand.optional().describe("What `clicksmith dev` starts"),
  allowedOrigins: z
    .array(
      z
        .string()
        .regex(/^[a-z][a-z0-9+.-]*:\/\/[^/*\s]+$/, "Expected an origin such as http://localhost:3000"),
    )
    .optional()
    .describe("More origins whose pages may call the daemon, with a credential"),
  forwardedPorts: z
    .record(z.string().regex(/^[1-9]\d{0,4}$/, "Expected a port"), z.int().min(1).max(65535))
    .optional()
    .describe(
      "For the daemon's and the app's ports, the ports on localhost at which your browser reaches them",
    ),
});
export type ProjectConfig = z.infer<typeof ProjectConfig>;

function isPattern(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}
