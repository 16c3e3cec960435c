// A browser may refuse storage to a frame, or have no room. The panel then works, and remembers nothing.

export type StorageArea = "localStorage" | "sessionStorage";

export function readItem<T>(area: StorageArea, key: string): T | undefined {
  try {
    return (JSON.parse(window[area].getItem(key) ?? "null") as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeItem(area: StorageArea, key: string, value: unknown): void {
  try {
    window[area].setItem(key, JSON.stringify(value ?? null));
  } catch (error) {
    console.warn(`ClickSmith cannot remember ${key}.`, error);
  }
}
