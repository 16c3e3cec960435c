import { findBrowser, whyNoBrowser } from "@clicksmith/daemon/project";
import type { Finding } from "./finding.js";

export function checkBrowser(env: NodeJS.ProcessEnv): Finding {
  const program = findBrowser(env);
  if (program) return { name: "Browser", status: "ok", detail: program };
  return {
    name: "Browser",
    status: "absent",
    detail: "none, so no look and no change report",
    fix: whyNoBrowser(env),
  };
}
