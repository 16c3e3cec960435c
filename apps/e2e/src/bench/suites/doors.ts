import { commandRows } from "../doors/commands.js";
import { mcpRows } from "../doors/mcp.js";
import { operationRows } from "../doors/operations.js";
import { startProject } from "../doors/project.js";
import { manyMarksRows, manyRunsRows, underLoadRows } from "../doors/scale.js";
import type { Row } from "../measure.js";

const ROUNDS = Number(process.env.ROUNDS ?? 7);

/** Every operation through each door, and then at the contract's limits. */
export default async function* doors(scratch: string): AsyncIterable<Row> {
  const bench = await startProject(scratch);
  try {
    for (const rows of [operationRows, mcpRows, commandRows, manyMarksRows, manyRunsRows, underLoadRows])
      yield* rows(bench, ROUNDS);
  } finally {
    await bench.cli.stop();
  }
}
