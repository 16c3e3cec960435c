import os from "node:os";
import { isWithin, realPath } from "../../../util/paths.js";
import type { DriverContext } from "../driver.js";

/** What a mode allows. It goes with every turn, so nothing in the user's config.toml can loosen it. */
export function policyOf({ sandbox, cwd }: DriverContext, modeId: string): object {
  const needsOwnSandbox = sandbox?.confinement === "vendor";
  const approval = {
    approvalPolicy: modeId === "full-access" ? "never" : "on-request",
    approvalsReviewer: "user",
  };
  // With no sandbox of its own to hold it to its mode, it has to ask. Only ours can stand in for that in full-access.
  if (
    sandbox?.isVendorSandboxRefused &&
    !(modeId === "full-access" && sandbox.confinement === "bubblewrap")
  ) {
    const sandboxPolicy = { type: "externalSandbox", networkAccess: "enabled" };
    return { ...approval, approvalPolicy: "untrusted", sandboxPolicy };
  }
  if (modeId === "read-only")
    return { ...approval, sandboxPolicy: { type: "readOnly", networkAccess: false } };
  if (modeId === "full-access" && !needsOwnSandbox)
    return { ...approval, sandboxPolicy: { type: "dangerFullAccess" } };
  const sandboxPolicy = {
    type: "workspaceWrite",
    writableRoots: [
      ...(sandbox && sandbox.root !== cwd ? [sandbox.root] : []),
      ...(sandbox?.commands?.writable ?? []),
    ],
    networkAccess: modeId === "full-access",
    // Codex may write to temporary folders, which must not open up a repository that lies in one.
    excludeSlashTmp: liesIn(cwd, "/tmp"),
    excludeTmpdirEnvVar: liesIn(cwd, os.tmpdir()),
  };
  return { ...approval, sandboxPolicy };
}

/** Overrides of config.toml for one thread. They travel over stdin, so they may hold credentials. */
export function configOf({ mcpServers, ownMcpServers, sandbox }: DriverContext): object {
  const servers = Object.entries(mcpServers).map(([name, server]) => [
    name,
    {
      ...("url" in server
        ? { url: server.url, http_headers: server.headers }
        : { command: server.command, args: server.args, env: server.env }),
      // The model would have to search for a deferred tool before it could call it.
      ...(ownMcpServers.includes(name) && {
        required: true,
        default_tools_approval_mode: "approve",
        omit_tools_from: ["deferred"],
      }),
    },
  ]);
  // After a second Codex goes on without the tools of a server that is not `required`. With 0 it waits for all.
  const hasOthers = Object.keys(mcpServers).some((name) => !ownMcpServers.includes(name));
  // One key for each variable, so that those of the user's own stay.
  const variables = Object.entries(sandbox?.commands?.env ?? {}).map(([name, value]) => [
    `shell_environment_policy.set.${name}`,
    value,
  ]);
  return {
    mcp_servers: Object.fromEntries(servers),
    ...(hasOthers && { mcp_optional_startup_grace_ms: 0 }),
    ...Object.fromEntries(variables),
  };
}

function liesIn(cwd: string, folder: string): boolean {
  return isWithin(realPath(cwd) ?? cwd, realPath(folder) ?? folder);
}
