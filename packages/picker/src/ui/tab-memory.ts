// What outlasts a reload of this tab. A browser that blocks storage throws, and then nothing does.

type Key = "used" | "open" | "left";

export function recall(key: Key): boolean {
  try {
    return sessionStorage.getItem(`clicksmith:${key}`) !== null;
  } catch {
    return false;
  }
}

export function remember(key: Key, on: boolean): void {
  try {
    if (on) sessionStorage.setItem(`clicksmith:${key}`, "");
    else sessionStorage.removeItem(`clicksmith:${key}`);
  } catch {}
}
