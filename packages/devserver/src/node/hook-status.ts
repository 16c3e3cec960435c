/** The tools of this process that have our plugin, or that the user has been warned about. */
const settled = new Set<string>();

export function recordHooked(tool: string): void {
  settled.add(tool);
}

/** Call it when a tool has come so far that its hook should have run. */
export function warnUnlessHooked(tool: string): void {
  if (settled.has(tool)) return;
  settled.add(tool);
  const remedy = tool === "Vite" ? ', or add the plugin from "clicksmith/vite" to its config' : "";
  console.error(
    `ClickSmith cannot hook into this version of ${tool}, so source lines may be guesses. Update ClickSmith${remedy}.`,
  );
}
