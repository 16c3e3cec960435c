/** What one check found. A failure or a warning always says what to do. */
export type Finding = { name: string; detail: string } & (
  | { status: "ok" | "absent"; fix?: string }
  | { status: "warning" | "failed"; fix: string }
);
