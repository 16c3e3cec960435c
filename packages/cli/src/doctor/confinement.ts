import { probeConfinement } from "@clicksmith/daemon/project";
import type { Finding } from "./finding.js";

export async function checkConfinement(config: Parameters<typeof probeConfinement>[0]): Promise<Finding> {
  const name = "Confinement";
  const { confines, overlays, reason = "" } = await probeConfinement(config);
  if (overlays) return { name, status: "ok", detail: "bubblewrap" };
  const detail = confines
    ? "bubblewrap, with no overlays"
    : "only an agent's own sandbox, if it has one, holds it";
  return { name, status: "warning", detail, fix: reason };
}
