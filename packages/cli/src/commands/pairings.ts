import type { Command } from "../command.js";
import { connect } from "../daemon/connect.js";
import { age, table } from "../terminal/layout.js";
import { dim } from "../terminal/text.js";

export default {
  examples: ["pairings"],
  async run(_, __, terminal) {
    const data = await (await connect(terminal)).listPairings();
    if (data.pairings.length === 0)
      return { data, note: "No browser is paired. `clicksmith dev` and `clicksmith open` pair one." };
    const rows = data.pairings.map(({ id, createdAt, origin }) => [
      id,
      age(createdAt),
      origin ?? dim("the dashboard"),
    ]);
    return { data, text: table(rows, ["pairing", "made", "for"]) };
  },
} satisfies Command;
