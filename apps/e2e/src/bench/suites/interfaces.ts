import { commandRows } from "../interfaces/commands.js";
import { mcpRows } from "../interfaces/mcp.js";
import { operationRows } from "../interfaces/operations.js";
import { startProject } from "../interfaces/project.js";
import { manyMarksRows, manyRunsRows, underLoadRows } from "../interfaces/scale.js";
import type { Row } from "../measure.js";

const ROUNDS = Number(process.env.ROUNDS ?? 7);

/** Every operation through each interface, and then at the contract's limits. */
export default async function* interfaces(scratch: string): AsyncIterable<Row> {
  const bench = await startProject(scratch);
  try {
    for (const rows of [operationRows, mcpRows, commandRows, manyMarksRows, manyRunsRows, underLoadRows])
      yield* rows(bench, ROUNDS);
  } finally {
    await bench.cli.stop();
  }
}
