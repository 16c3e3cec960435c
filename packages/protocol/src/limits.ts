const KB = 1024;
const MB = 1024 * KB;

export const LIMITS = {
  requestBytes: 16 * MB,
  promptBytes: MB,
  marksPerSession: 500,
  /** The marks of one session, screenshots included. */
  sessionBytes: 64 * MB,
  markTextChars: 500,
  noteChars: 10_000,
  workingRuns: 8,
  variants: 4,
  queuedRequests: 20,
  reportRoutes: 200,
  reportWidths: 4,
  agentDepth: 3,
  agentsStartedByAgents: 16,
  planBytes: MB,
  /** Of each turn's reply in a run. `plan.md` has more. */
  replyChars: 10_000,
  agentLogBytes: 1024 * MB,
  /** A larger plan or diff is left out of `plan-ready`. */
  inlineBytes: 256 * KB,
} as const;
