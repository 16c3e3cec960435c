import { probeJailSupport } from "@clicksmith/daemon/project";
import type { Finding } from "./finding.js";

export async function checkConfinement(config: Parameters<typeof probeJailSupport>[0]): Promise<Finding> {
  const name = "Confinement";
  const { confines, overlays, reason = "" } = await probeJailSupport(config);
  if (overlays) return { name, status: "ok", detail: "bubblewrap" };
  const detail = confines
    ? "bubblewrap, with no overlays"
    : "only an agent's own sandbox, if it has one, holds it";
  return { name, status: "warning", detail, fix: reason };
}
