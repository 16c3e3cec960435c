import type { Command } from "../command.js";
import { connect, connectToAct } from "../daemon/connect.js";
import { pickRun } from "../input/pick.js";
import { afterChecks } from "../live/after-checks.js";
import { list } from "../terminal/layout.js";
import { dim, green, lines } from "../terminal/text.js";
import { riskOf } from "../views/imported.js";
import { checksOf } from "../views/run.js";

const GIVEN = [
  green("✓ "),
  "Checks, hooks and previews may run an agent's code with your rights in this project.",
];
const AGAIN = dim("You are asked again when a change edits scripts, hooks, tool config or dependencies.");
const AGAIN_FOR_IMPORT = dim("You are asked again when it gets commits from elsewhere.");

export default {
  arguments: {
    "[run]": "An import, or a run whose edits to scripts, tool config and dependencies you have read",
  },
  options: { "--withdraw": "Take back all consent for this project" },
  examples: ["consent", "consent 3fa9"],
  async run([prefix], { withdraw }, terminal) {
    if (withdraw) {
      await (await connect(terminal)).withdrawConsent();
      return { data: { consent: false }, text: "Withdrawn. You will be asked again." };
    }
    const { client } = await connectToAct(terminal);
    if (prefix === undefined) {
      await client.giveConsent();
      return { data: { consent: true }, text: GIVEN, note: AGAIN };
    }
    const asking = await pickRun(client, prefix);
    await client.giveConsent({ runId: asking.runId, turn: asking.needsConsent?.turn });
    const run = await terminal.busy(
      "Running the checks; Ctrl-C leaves them running",
      afterChecks(client, asking),
    );
    const isForImport = asking.imported?.isAllowed === false || asking.turns.at(-1)?.imported;
    return {
      data: { consent: true, run },
      text: lines(
        isForImport ? [green("✓ "), `Agreed: ${riskOf(run)}.`] : GIVEN,
        list(asking.needsConsent?.files ?? [], (file) => file),
      ),
      note: lines(isForImport ? AGAIN_FOR_IMPORT : AGAIN, checksOf(run)),
    };
  },
} satisfies Command<[string?], { withdraw?: boolean }>;
