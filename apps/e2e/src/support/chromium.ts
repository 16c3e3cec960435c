import fs from "node:fs";
import path from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const OFFLINE = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export function launchChromium(args: string[] = []): Promise<Browser> {
  return chromium.launch(chromiumOptions(args));
}

/** The system's browser, or the one that `CHROMIUM` names, with none of its own traffic. */
export function chromiumOptions(args: string[] = []): { executablePath: string; args: string[] } {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))).find((file) =>
    fs.existsSync(file),
  );
  const executablePath = process.env.CHROMIUM ?? onPath;
  if (!executablePath) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its path.");
  return { executablePath, args: [...OFFLINE, ...args] };
}
