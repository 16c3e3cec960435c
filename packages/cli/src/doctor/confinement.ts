import { probeConfinement } from "@clicksmith/daemon/project";
import type { Finding } from "./finding.js";

const PROFILE = "bwrap-userns-restrict";
const ALLOW_NAMESPACES =
  "On Ubuntu 24.04, AppArmor refuses user namespaces. To allow them for bubblewrap, run " +
  `\`sudo apt install bubblewrap apparmor-profiles && sudo cp /usr/share/apparmor/extra-profiles/${PROFILE} /etc/apparmor.d/ && sudo apparmor_parser -r /etc/apparmor.d/${PROFILE}\`` +
  ", then `clicksmith stop`. A container may refuse them too.";
const NO_NESTING =
  `Codex cannot start its own sandbox inside bubblewrap, as under AppArmor's profile ${PROFILE}, so it asks before commands. ` +
  "In its mode full-access it does not ask, and bubblewrap still holds it.";

export async function checkConfinement(config: Parameters<typeof probeConfinement>[0]): Promise<Finding> {
  const name = "Confinement";
  const { confines, overlays, reason, vendorSandboxFault } = await probeConfinement(config);
  if (overlays && !vendorSandboxFault) return { name, status: "ok", detail: "bubblewrap" };
  const advice = vendorSandboxFault && (confines ? NO_NESTING : ALLOW_NAMESPACES);
  const fix = [reason, advice].filter(Boolean).join(" ");
  if (confines)
    return {
      name,
      status: "warning",
      detail: `bubblewrap, with no ${overlays ? "nesting" : "overlays"}`,
      fix,
    };
  const detail = vendorSandboxFault
    ? `nothing holds an agent, so its commands ask (${vendorSandboxFault})`
    : "only an agent's own sandbox, if it has one, holds it";
  return { name, status: "warning", detail, fix };
}
