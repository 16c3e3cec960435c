import { checkLogin, type Settings } from "@clicksmith/daemon/project";
import type { Finding } from "./finding.js";

type Config = Parameters<typeof checkLogin>[1];

/** Starts each installed provider to ask about its login. That makes no model call. */
export async function checkAgents({ providers }: Settings, config: Config): Promise<Finding[]> {
  const chosen = providers.default();
  const findings = await Promise.all(
    providers.all.map(async (provider): Promise<Finding> => {
      const name = provider.label;
      const isDefault = provider.id === chosen?.id;
      const { state, detail = "", login } = await checkLogin(provider, config);
      if (state === "ok" || state === "unknown") {
        const loggedIn = login ? `logged in with ${login}` : "logged in";
        return {
          name,
          status: "ok",
          detail: `${state === "ok" ? loggedIn : "installed"}${isDefault ? ", the default" : ""}`,
        };
      }
      if (state === "not-installed" && provider.install && !isDefault) {
        return { name, status: "absent", detail: "not installed", ...(!chosen && { fix: provider.install }) };
      }
      const summary = {
        "not-installed": "not installed",
        "logged-out": "not logged in",
        failed: "does not start",
      }[state];
      return { name, status: isDefault ? "failed" : "warning", detail: summary, fix: detail };
    }),
  );
  if (chosen) return findings;
  const fix =
    "Install one of those above. Until then, `--agent direct` edits text and classes with no model.";
  return [
    ...findings,
    { name: "Default agent", status: "failed", detail: "no coding agent is installed", fix },
  ];
}
