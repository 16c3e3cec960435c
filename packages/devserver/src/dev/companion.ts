import type { AppServer } from "@clicksmith/protocol";
import { preloadVariables, readRole } from "../node/role.js";

/** Changes a backend's `launch` so that its second server brings a second copy of the Vite that its pages load. */
export function withCompanion(backend: AppServer, vite: AppServer): AppServer {
  const role = readRole(vite.launch.env.NODE_OPTIONS ?? "");
  if (role?.kind !== "preview") return backend;
  const variables = preloadVariables(vite.launch.env, { ...role, isCompanion: true });
  const companionPort = vite.port;
  const launch = { ...backend.launch, readable: vite.launch.readable };
  // Behind the proxy, the launch is the whole dev command, which starts Vite already.
  if (backend.pid === process.pid)
    return { ...backend, companionPort, launch: { ...launch, env: { ...launch.env, ...variables } } };

  const assignments = Object.entries({ ...vite.launch.env, ...variables })
    .filter(([name, value]) => launch.env[name] !== value)
    .map(([name, value]) => `${name}=${value}`);
  const viteArgv = ["env", ...assignments, vite.launch.command, ...vite.launch.args];
  // Each word stays an argument of its own, so that the daemon can point its paths at the sandbox.
  const words = viteArgv.map((_, index) => `"\${${index + 2}}"`).join(" ");
  const script = `(cd "$1" && exec ${words}) & shift ${viteArgv.length + 1}; exec "$@"`;
  const args = ["-c", script, "sh", vite.launch.cwd, ...viteArgv, launch.command, ...launch.args];
  return { ...backend, companionPort, launch: { ...launch, command: "/bin/sh", args } };
}
