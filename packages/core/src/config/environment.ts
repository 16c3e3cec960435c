import { isAlive } from "@clicksmith/discovery";
import type { Environment } from "../util/paths.js";

/** These say where the daemon's own files lie and how it runs, or differ from one command to the next. */
const KEPT = /^(CLICKSMITH_.*|XDG_(STATE|CACHE)_HOME|HOME|TMPDIR|PWD|OLDPWD|SHLVL|_)$/;
const IDENTITY = /^GIT_(AUTHOR|COMMITTER)_/;

/** The environment of a daemon that outlives the command that started it. */
export class CommandEnvironments {
  readonly #current: Environment;
  /** Oldest first. */
  #identities: { pid: number; variables: Environment }[] = [];

  constructor(current: Environment) {
    this.#current = current;
  }

  /** Makes the daemon's environment that of a command, and says whether that changed it. */
  adopt(env: Environment, pid: number): boolean {
    const variables = Object.fromEntries(Object.entries(env).filter(([name]) => IDENTITY.test(name)));
    this.#identities = [...this.#identities.filter((each) => isAlive(each.pid)), { pid, variables }];

    const current = this.#current;
    const wanted = (name: string): string | undefined => (IDENTITY.test(name) ? undefined : env[name]);
    const changed = Object.keys({ ...current, ...env }).filter(
      (name) => !KEPT.test(name) && current[name] !== wanted(name),
    );
    for (const name of changed) {
      if (wanted(name) === undefined) delete current[name];
      else current[name] = env[name];
    }
    return changed.length > 0;
  }

  /** Git sets an author and a date for its hooks, so a command's own hold only while that command runs. */
  gitIdentity(): Environment {
    return this.#identities.findLast(({ pid }) => isAlive(pid))?.variables ?? {};
  }
}
