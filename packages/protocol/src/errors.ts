import { type RemedyId, remediesOfCode } from "./remedies.js";

/** Every error code, with its HTTP status. */
export const ERROR_STATUS = {
  BAD_REQUEST: 400,
  UNKNOWN_PROVIDER: 400,
  UNKNOWN_MODE: 400,
  UNKNOWN_REF: 400,
  BAD_CWD: 400,

  UNAUTHORIZED: 401,
  BAD_PAIRING_CODE: 401,
  FORBIDDEN: 403,
  FORBIDDEN_HOST: 403,
  FORBIDDEN_ORIGIN: 403,

  NOT_FOUND: 404,
  SESSION_NOT_FOUND: 404,
  ELEMENT_NOT_FOUND: 404,
  RUN_NOT_FOUND: 404,
  TURN_NOT_FOUND: 404,
  CHANGE_NOT_FOUND: 404,
  AGENT_NOT_FOUND: 404,
  PERMISSION_NOT_FOUND: 404,
  HANDLE_NOT_FOUND: 404,

  INVALID_CONFIG: 409,
  UNTRUSTED_CONFIG: 409,
  UNSAFE_STATE: 409,
  CORRUPT_STATE: 409,
  STORAGE_FAILED: 409,
  DAEMON_RUNNING: 409,
  DAEMON_CLOSING: 409,
  DAEMON_OUTDATED: 409,
  PORT_IN_USE: 409,
  PROTOCOL_MISMATCH: 409,
  NO_AGENT: 409,
  AGENT_NOT_INSTALLED: 409,
  AGENT_NOT_LOGGED_IN: 409,
  AGENT_FAILED: 409,
  AGENT_IN_RUN: 409,
  AGENT_LIMIT: 409,
  NO_PERMISSION_ASKED: 409,
  NOT_A_REPOSITORY: 409,
  NO_COMMITS: 409,
  GIT_FAILED: 409,
  DIRTY_TREE: 409,
  SESSION_SUBMITTED: 409,
  INPLACE_BUSY: 409,
  RUN_BUSY: 409,
  RUN_STATE: 409,
  CANCELED: 409,
  SANDBOX_EDITED: 409,
  SETUP_FAILED: 409,
  NO_CHANGES: 409,
  CONFLICT: 409,
  FILE_IN_THE_WAY: 409,
  MERGE_IN_PROGRESS: 409,
  BRANCH_CHANGED: 409,
  BRANCH_EXISTS: 409,
  HOOK_FAILED: 409,
  HOOKS_CHANGED: 409,
  NEEDS_CONSENT: 409,
  INDEX_LOCKED: 409,
  PREVIEW_FAILED: 409,
  NO_BROWSER: 409,
  EDITOR_FAILED: 409,

  TOO_LARGE: 413,
  TOO_MANY_MARKS: 413,

  INTERNAL: 500,
} as const;

/** Failures that a client sees without any answer from the daemon. */
export type ClientErrorCode = "NO_DAEMON" | "DISCONNECTED" | "TIMEOUT";
export type DaemonErrorCode = keyof typeof ERROR_STATUS;
export type ErrorCode = DaemonErrorCode | ClientErrorCode;

export interface ErrorDetails {
  /** With `DIRTY_TREE`: what is uncommitted. */
  files?: string[];
  /** With a refused apply or revert: the paths that stand in its way. */
  conflicts?: string[];
  applied?: false;
  /** The ways out. The default is `remediesOfCode(code)`. */
  remedies?: RemedyId[];
}

export interface ErrorBody extends ErrorDetails {
  error: string;
  code: ErrorCode;
}

/** A refusal. Its message is a sentence or two that name the cause and the way out. */
export class ClickSmithError extends Error {
  override readonly name = "ClickSmithError";
  readonly code: ErrorCode;
  readonly details: ErrorDetails;

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.details = details;
  }

  static fromBody({ error, code, ...details }: ErrorBody): ClickSmithError {
    return new ClickSmithError(code, error, details);
  }

  toBody(): ErrorBody {
    const { remedies = remediesOfCode(this.code), ...details } = this.details;
    return { error: this.message, code: this.code, ...details, ...(remedies && { remedies }) };
  }
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): error is ClickSmithError {
  return error instanceof ClickSmithError && codes.includes(error.code);
}

/** ClickSmith loads its code as it needs it, so a process that outlives an upgrade may find a file gone. */
export function isMissingModule(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "ERR_MODULE_NOT_FOUND";
}

export function messageOf(error: unknown): string {
  if (isMissingModule(error))
    return "A file of ClickSmith's is gone, as after an upgrade. Run `clicksmith stop`, and start `clicksmith dev` again if it runs.";
  return error instanceof Error ? error.message : String(error);
}
