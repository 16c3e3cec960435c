import fs from "node:fs";
import path from "node:path";
import { listFolder } from "../../util/files.js";
import { type Environment, expandPath, isWithin, realPath } from "../../util/paths.js";
import type { LaunchOptions } from "../types.js";
import type { Placeholders } from "./placeholders.js";
import type { ConfinementPolicy } from "./policy.js";
import { programPaths, withPackages } from "./programs.js";

export interface Mount {
  at: string;
  args: string[];
}

export interface MountRequest {
  policy: ConfinementPolicy;
  overlays: Mount[];
  /** Our state folders, which hold the tokens. Hidden even where the sandbox or a writable folder holds them. */
  stateFolders: string[];
  placeholders: Placeholders;
  daemonEnv: Environment;
  options: LaunchOptions & { env: Environment };
}

const TEMP = "/tmp";
/** A read-only mount does not close a socket, and these can start unconfined programs. */
const SERVICES = [
  "${XDG_RUNTIME_DIR}",
  `/run/user/${process.getuid?.()}`,
  "/var/run/docker.sock",
  "~/.docker/desktop",
  "~/.docker/run",
];

/** bubblewrap's arguments for a policy's mounts, over a file system that is otherwise read-only. */
export function planMounts({
  policy,
  overlays,
  stateFolders,
  placeholders,
  daemonEnv,
  options,
}: MountRequest): string[] {
  const expand = (entry: string): string => expandPath(entry, options.env);
  const secretFolders = existing(stateFolders);
  const isSecret = (file: string): boolean => secretFolders.some((folder) => isWithin(file, folder));
  const table = new MountTable();

  // A provider's own `env` does not move the user's sockets.
  const services = [daemonEnv, options.env].flatMap((env) => SERVICES.map((entry) => expandPath(entry, env)));
  for (const hidden of existing([TEMP, ...policy.hidden, ...services])) table.hide(hidden);
  for (const file of existing(policy.readable)) table.bind("--ro-bind", file);

  const entries = [...policy.writable, ...(options.writable ?? [])];
  for (const entry of entries.filter((text) => !text.startsWith("!")).map(expand)) {
    const file = locate(entry);
    if (file && isSecret(file) === isSecret(entry)) table.bind("--bind", file);
  }
  table.bind("--bind", policy.root);
  for (const entry of entries.filter((text) => text.startsWith("!"))) {
    const wanted = expand(entry.replace(/^!+/, ""));
    const [folder] = existing([path.dirname(wanted)]);
    const isOpen = folder !== undefined && table.kindAt(folder) === "--bind";
    for (const file of existing(
      isOpen ? protect(folder, wanted, entry, placeholders) : [locate(wanted) ?? ""],
    )) {
      if (!isSecret(file) && table.kindAt(file) === "--bind") table.bind("--ro-bind", file);
    }
  }

  for (const { from, to } of policy.replacements) if (fs.existsSync(from)) table.bind("--ro-bind", from, to);
  for (const overlay of overlays) table.add(overlay);
  for (const folder of secretFolders) table.hide(folder);

  // A link in the sandbox is the agent's own work, and must not choose what is shown.
  const isOurs = (file: string): boolean => !isWithin(file, policy.root) || isSecret(file);
  const programs = programPaths(options.command, options.env).filter(isOurs).flatMap(withPackages);
  const named = (options.readable ?? []).filter(isOurs).flatMap(withPackages);
  const needed = new Set([...programs.filter((file) => !isSecret(file)), ...named]);
  // A folder comes before what is in it, which then needs no mount of its own.
  for (const file of [...needed].sort((a, b) => a.length - b.length)) table.reveal(file);

  for (const file of existing(policy.secrets)) {
    if (table.kindAt(file) !== "--tmpfs" && !named.includes(file)) table.hide(file);
  }
  return table.toArgs();
}

function existing(files: readonly string[]): string[] {
  return files.flatMap((file) => (path.isAbsolute(file) && realPath(file)) || []);
}

/** The files that a read-only entry names in a writable folder. It keeps a missing one from being made. */
function protect(folder: string, wanted: string, entry: string, placeholders: Placeholders): string[] {
  const name = path.basename(wanted);
  if (name.startsWith("*")) {
    return listFolder(folder).flatMap((each) =>
      each.name.endsWith(name.slice(1)) ? path.join(folder, each.name) : [],
    );
  }
  const file = path.join(folder, name);
  if (entry.startsWith("!!")) placeholders.renameIfCreated(file);
  else placeholders.place(file, wanted.endsWith("/"));
  return [file];
}

/** The real path of an entry, if it exists. A closing `/` makes a missing folder. */
export function locate(entry: string): string | undefined {
  if (entry.endsWith("/") && path.isAbsolute(entry)) {
    try {
      fs.mkdirSync(entry, { recursive: true, mode: 0o700 });
    } catch {
      // The program would have had no such folder unconfined either.
    }
  }
  return existing([entry])[0];
}

/** One mount for each path, and the last one added wins. Deeper mounts are made after their parents. */
class MountTable {
  readonly #mounts = new Map<string, string[]>();
  readonly #hidden = new Set<string>();

  add({ at, args }: Mount): void {
    this.#mounts.set(at, args);
  }

  bind(flag: "--bind" | "--ro-bind", from: string, at: string = from): void {
    this.add({ at, args: [flag, from, at] });
  }

  hide(file: string): void {
    this.#hidden.add(file);
    if (fs.statSync(file).isDirectory()) this.add({ at: file, args: ["--tmpfs", file] });
    else this.bind("--ro-bind", "/dev/null", file);
  }

  /** Shows, read-only, a path inside a hidden folder. The hidden folder itself is never shown. */
  reveal(file: string): void {
    const real = realPath(file);
    if (real && this.kindAt(file) === "--tmpfs" && !this.#hidden.has(real))
      this.bind("--ro-bind", real, file);
  }

  /** The flag of the mount that holds this path. */
  kindAt(file: string): string | undefined {
    const parent = path.dirname(file);
    return this.#mounts.get(file)?.[0] ?? (parent === file ? undefined : this.kindAt(parent));
  }

  toArgs(): string[] {
    const mounts = [...this.#mounts].sort(([a], [b]) => a.length - b.length);
    // Hidden folders become read-only last, since the mounts within need their mount points made first.
    const hidden = mounts.filter(([at, [flag]]) => flag === "--tmpfs" && at !== TEMP);
    return [...mounts.flatMap(([, args]) => args), ...hidden.flatMap(([at]) => ["--remount-ro", at])];
  }
}
