import { signal } from "@preact/signals";
import { failure } from "./failure.js";
import { stored } from "./stored.js";

export type View = { kind: "new" } | { kind: "run" | "agent"; id: string };

export const view = stored<View>("view", "tab", { kind: "new" });
/** In the frame, the history takes the view's place. The dashboard has room for both. */
export const showsHistory = signal(false);

export function show(next: View): void {
  view.value = next;
  showsHistory.value = false;
  failure.value = undefined;
}
