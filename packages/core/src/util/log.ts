const LEVELS = ["silent", "error", "warn", "info", "debug"] as const;

export type LogLevel = (typeof LEVELS)[number];
export type Logger = Record<Exclude<LogLevel, "silent">, (message: string, cause?: unknown) => void>;

/** Writes to stderr, which leaves stdout to data. */
export function createLogger(level: LogLevel): Logger {
  const at =
    (own: LogLevel) =>
    (message: string, cause?: unknown): void => {
      if (LEVELS.indexOf(own) > LEVELS.indexOf(level)) return;
      console.error(new Date().toISOString(), own, message, ...(cause === undefined ? [] : [cause]));
    };
  return { error: at("error"), warn: at("warn"), info: at("info"), debug: at("debug") };
}
