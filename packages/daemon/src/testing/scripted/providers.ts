import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { ProviderEntry } from "@clicksmith/protocol";
import { modesFor } from "./modes.js";
import { type Script, storeScripts } from "./script.js";

/** Config entries that put the scripted agent behind these ids. Scripts and sessions are kept in `folder`. */
export function scriptedProviders(scripts: Record<string, Script>, folder: string): ProviderEntry[] {
  // Test runners that load this file themselves have no import.meta.resolve.
  const program = createRequire(import.meta.url).resolve("@clicksmith/daemon/programs/scripted-agent");
  return Object.entries(storeScripts(scripts)).map(([id, script]) => {
    const own = path.resolve(folder, id);
    fs.mkdirSync(own, { recursive: true });
    fs.writeFileSync(path.join(own, "script.json"), JSON.stringify(script));
    return {
      id,
      label: `Scripted ${id}`,
      driver: "acp",
      command: process.execPath,
      args: [program, id, own],
      stateDirs: [own],
      acp: { modes: Object.keys(modesFor(id).modes) },
    };
  });
}
