import { type Signal, signal } from "@preact/signals";
import { del, get, set } from "idb-keyval";
import { host } from "../browser/host.js";
import { readItem, type StorageArea, writeItem } from "../browser/web-storage.js";
import { project } from "../daemon/connection.js";

/**
 * Who shares a value: the dashboard and all of a project's apps, all tabs of one app, or one tab alone.
 * A `draft` belongs to its tab, and a new tab starts with a copy of the one that changed last.
 */
type StorageScope = "project" | "app" | "tab" | "draft";

/** Read in this order. */
const AREAS: Record<StorageScope, StorageArea[]> = {
  project: ["localStorage"],
  app: ["localStorage"],
  tab: ["sessionStorage"],
  draft: ["sessionStorage", "localStorage"],
};

/** A value that outlives a reload. */
export function stored<T>(name: string, scope: StorageScope, initial: T): Signal<T> {
  const value = signal(initial);
  withKey(name, scope, (key) => {
    value.value =
      AREAS[scope].map((area) => readItem<T>(area, key)).find((each) => each !== undefined) ?? initial;
    return onChange(value, (next) => {
      for (const area of AREAS[scope]) writeItem(area, key, next);
    });
  });
  return value;
}

/** A stored list that may hold images. It is too large for web storage, so it loads from IndexedDB, asynchronously. */
export function storedList<T>(name: string, scope: "app" | "draft"): Signal<T[]> {
  const list = signal<T[]>([]);
  withKey(name, scope, (shared) => {
    const keys = scope === "draft" ? [`${shared} ${tabId()}`, shared] : [shared];
    const save = (items: T[]): void => {
      for (const key of keys) (items.length > 0 ? set(key, items) : del(key)).catch(console.warn);
    };
    const restore = async (): Promise<() => void> => {
      const kept = (await Promise.all(keys.map((key) => get<T[]>(key)))).find(Boolean) ?? [];
      const hadMore = list.value.length > 0;
      list.value = [...kept, ...list.value];
      if (hadMore) save(list.value);
      return onChange(list, save);
    };
    const restored = restore().catch(console.warn);
    return () => {
      void restored.then((stop) => stop?.());
      list.value = [];
    };
  });
  return list;
}

/** Unlike `subscribe`, it does not call back at once, which would overwrite what another tab stored since. */
function onChange<T>(value: Signal<T>, changed: (next: T) => void): () => void {
  let isFirst = true;
  return value.subscribe((next) => {
    if (!isFirst) changed(next);
    isFirst = false;
  });
}

function tabId(): string {
  const id = readItem<string>("sessionStorage", "tab") ?? Math.random().toString(36).slice(2);
  writeItem("sessionStorage", "tab", id);
  return id;
}

function withKey(name: string, scope: StorageScope, start: (key: string) => () => void): void {
  let stop: (() => void) | undefined;
  project.subscribe((root) => {
    stop?.();
    if (root === undefined) return;
    stop = start(JSON.stringify([name, root, scope === "project" ? null : host.appOrigin]));
  });
}
