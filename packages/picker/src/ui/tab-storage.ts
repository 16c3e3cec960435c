// Flags that survive a reload of this tab. If the browser blocks storage, they all read as false.

type Key = "used" | "open" | "left" | "window" | "keys";

export function readFlag(key: Key): boolean {
  try {
    return sessionStorage.getItem(`clicksmith:${key}`) !== null;
  } catch {
    return false;
  }
}

export function writeFlag(key: Key, on: boolean): void {
  try {
    if (on) sessionStorage.setItem(`clicksmith:${key}`, "");
    else sessionStorage.removeItem(`clicksmith:${key}`);
  } catch {}
}
