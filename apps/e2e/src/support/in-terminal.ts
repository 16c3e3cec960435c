import { stripVTControlCharacters } from "node:util";
import { execa } from "execa";

export interface TerminalSession {
  /** All that the program has written, control sequences included. */
  raw: () => string;
  text: () => string;
  type: (keys: string) => void;
  exitCode: Promise<number | undefined>;
  kill: () => void;
}

/** Runs a program on a pseudo-terminal, through the system's `script`. */
export function inTerminal(
  argv: string[],
  cwd: string,
  env: Record<string, string | undefined> = {},
): TerminalSession {
  const line = `stty cols 120 rows 40; exec ${argv.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ")}`;
  const args =
    process.platform === "linux" ? ["-qefc", line, "/dev/null"] : ["-qF", "/dev/null", "sh", "-c", line];
  const child = execa("script", args, {
    cwd,
    reject: false,
    env: {
      SHELL: "/bin/sh",
      TERM: "xterm-256color",
      CI: undefined,
      NO_COLOR: undefined,
      FORCE_COLOR: undefined,
      ...env,
    },
  });
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (chunk: string) => (output += chunk));
  return {
    raw: () => output,
    text: () => stripVTControlCharacters(output).replaceAll("\r\n", "\n"),
    type: (keys) => void child.stdin.write(keys),
    exitCode: child.then(({ exitCode }) => exitCode),
    kill: () => void child.kill(),
  };
}
