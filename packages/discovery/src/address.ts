import fs from "node:fs";
import path from "node:path";
import { isAlive } from "./is-alive.js";
import { replaceFile } from "./replace-file.js";

export interface DaemonAddress {
  /** Such as `http://127.0.0.1:8722` */
  url: string;
  pid: number;
}

/** Where the project's daemon listens, if its process still lives. */
export function readAddress(userStateDir: string): DaemonAddress | undefined {
  try {
    const { url, pid } = JSON.parse(fs.readFileSync(addressFile(userStateDir), "utf8")) as DaemonAddress;
    // A killed daemon leaves its file behind, and its port may now be another program's.
    return isAlive(pid) ? { url, pid } : undefined;
  } catch {
    return undefined;
  }
}

export function publishAddress(userStateDir: string, url: string): void {
  replaceFile(addressFile(userStateDir), JSON.stringify({ v: 1, url, pid: process.pid }));
}

export function withdrawAddress(userStateDir: string): void {
  fs.rmSync(addressFile(userStateDir), { force: true });
}

function addressFile(userStateDir: string): string {
  return path.join(userStateDir, "daemon.json");
}
