import type { LaunchOptions } from "./types.js";

/** How to launch a line that the user wrote for their shell. */
export function shellCommand(line: string): Pick<LaunchOptions, "command" | "args"> {
  return process.platform === "win32"
    ? { command: "cmd.exe", args: ["/d", "/s", "/c", line] }
    : { command: "/bin/sh", args: ["-c", line] };
}
