import { effect } from "@preact/signals";
import { project } from "../daemon/connection.js";
import { navigate } from "./navigate.js";
import { type View, view } from "./view.js";

/** Gives each of the dashboard's runs and agents an address, such as `#/run/3fa9`, for links and the Back button. */
export function syncAddress(): void {
  let hasRead = false;
  const read = (): void => navigate(viewAt(location.hash));
  addEventListener("hashchange", read);
  effect(() => {
    if (project.value === undefined) return;
    const hash = addressOf(view.value);
    if (!hasRead) {
      hasRead = true;
      // Later, once the daemon counts as online and the stored view has been restored.
      queueMicrotask(read);
    } else if (hash !== addressOf(viewAt(location.hash)))
      history.pushState(null, "", hash || location.pathname);
  });
}

function addressOf(shown: View): string {
  return shown.kind === "new" ? "" : `#/${shown.kind}/${shown.id}`;
}

function viewAt(hash: string): View {
  const [, kind, id] = /^#\/(run|agent)\/([A-Za-z0-9][\w-]{0,63})$/.exec(hash) ?? [];
  return id ? { kind: kind as "run" | "agent", id } : { kind: "new" };
}
