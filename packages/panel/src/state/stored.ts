import { type Signal, signal } from "@preact/signals";
import { get, set } from "idb-keyval";
import { project } from "../daemon/connection.js";
import { host } from "../host.js";
import { type Area, readItem, writeItem } from "./web-storage.js";

/** `project` is shared by the dashboard and every app, `app` by one app's tabs, and `tab` by nothing. */
type Reach = "project" | "app" | "tab";

/** A value that outlives a reload. */
export function stored<T>(name: string, reach: Reach, initial: T): Signal<T> {
  const area: Area = reach === "tab" ? "sessionStorage" : "localStorage";
  const value = signal(initial);
  withKey(name, reach, (key) => {
    value.value = readItem<T>(area, key) ?? initial;
    return value.subscribe((next) => writeItem(area, key, next));
  });
  return value;
}

/** The same for a list with images in it, which is too large for web storage and arrives a little later. */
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

function withKey(name: string, reach: Reach, start: (key: string) => () => void): void {
  let stop: (() => void) | undefined;
  project.subscribe((root) => {
    stop?.();
    if (root === undefined) return;
    stop = start(JSON.stringify([name, root, reach === "project" ? null : host.appOrigin]));
  });
}
