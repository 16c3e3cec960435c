import { spawn } from "node:child_process";
import { once } from "node:events";
import { time } from "./measure.js";

export const BARE_NODE = "`node -e 0`";

/** A variable such as `NODE_EXTRA_CA_CERTS` slows every start of Node, which would flatter a ratio to it. */
export function plainEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("NODE_")));
}

/** The time that Node takes with these arguments, which must succeed. */
export function timeNode(args: string[], cwd: string): Promise<number> {
  const env = plainEnvironment();
  return time(async () => {
    const [code] = await once(spawn(process.execPath, args, { cwd, env, stdio: "ignore" }), "exit");
    if (code !== 0) throw new Error(`node ${args.join(" ")} exited with ${code}.`);
  });
}
