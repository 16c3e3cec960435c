import { CLI_BIN } from "../../support/cli.js";
import { BARE_NODE, timeNode } from "../bare-node.js";
import { type Row, within } from "../measure.js";
import type { Bench } from "./project.js";
import { Stopwatch } from "./stopwatch.js";

/** Each command that ends by itself, as a whole process, on a running daemon. */
export async function* commandRows({ cwd, client }: Bench, rounds: number): AsyncIterable<Row> {
  const [commands, bare] = [new Stopwatch(), new Stopwatch()];
  const run = (command: string, ...args: string[]): Promise<number> =>
    commands.time(command, () => timeNode([CLI_BIN, ...command.split(" "), ...args], cwd));

  for (let round = 0; round < rounds; round++) {
    await bare.time("node", () => timeNode(["-e", "0"], cwd));
    for (const command of ["--help", "status", "token", "trust", "pairings", "open --no-open"])
      await run(command);
    await run("run", "Go", "--at", "index.html:1");
    await run("follow-up", "Again");
    for (const command of ["ls", "show", "diff", "logs", "preview --off", "apply", "revert"])
      await run(command);
    await run("run --detach", "Go", "--agent", "stuck");
    for (const command of ["cancel", "discard"]) await run(command);

    await run("agent run", "Hi", "--agent", "bot");
    const id = (await client.listAgents())[0]?.id as string;
    await run("agent send", id, "Hi");
    for (const verb of ["allow", "deny"]) {
      await client.sendMessage(id, "Ask");
      await client.waitForPermission(id);
      await run(`agent ${verb}`, id);
      await client.waitForAgentIdle(id);
    }
    await run("agent ls");
    for (const verb of ["logs", "attach", "wait", "mode", "cancel", "rm", "resume"])
      await run(`agent ${verb}`, id);
    await client.deleteAgent(id, { purge: true });
  }
  for (const [command, time] of commands.medians())
    yield within(`\`clicksmith ${command}\``, time, [BARE_NODE, bare.medians().get("node") as number]);
}
