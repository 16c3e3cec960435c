import { type Signal, signal } from "@preact/signals";
import { get, set } from "idb-keyval";
import { host } from "../browser/host.js";
import { readItem, type StorageArea, writeItem } from "../browser/web-storage.js";
import { project } from "../daemon/connection.js";

/** Who shares a value: the dashboard and all of a project's apps, all tabs of one app, or one tab alone. */
type StorageScope = "project" | "app" | "tab";

/** A value that outlives a reload. */
export function stored<T>(name: string, scope: StorageScope, initial: T): Signal<T> {
  const area: StorageArea = scope === "tab" ? "sessionStorage" : "localStorage";
  const value = signal(initial);
  withKey(name, scope, (key) => {
    value.value = readItem<T>(area, key) ?? initial;
    return value.subscribe((next) => writeItem(area, key, next));
  });
  return value;
}

/** A stored list that may hold images. It is too large for web storage, so it loads from IndexedDB, asynchronously. */
export function storedList<T>(name: string): Signal<T[]> {
  const list = signal<T[]>([]);
  withKey(name, "app", (key) => {
    const restore = async (): Promise<() => void> => {
      const kept = (await get<T[]>(key)) ?? [];
      list.value = [...kept, ...list.value];
      return list.subscribe((next) => void set(key, next).catch(console.warn));
    };
    const restored = restore().catch(console.warn);
    return () => {
      void restored.then((stop) => stop?.());
      list.value = [];
    };
  });
  return list;
}

function withKey(name: string, scope: StorageScope, start: (key: string) => () => void): void {
  let stop: (() => void) | undefined;
  project.subscribe((root) => {
    stop?.();
    if (root === undefined) return;
    stop = start(JSON.stringify([name, root, scope === "project" ? null : host.appOrigin]));
  });
}
