import { type Command, UsageError } from "../command.js";
import { connect } from "../daemon/connect.js";
import { pick } from "../input/pick.js";
import { count } from "../terminal/layout.js";

export default {
  arguments: { "[pairing]": "A pairing's id, or the start of one" },
  options: { "--all": "Revoke every pairing" },
  examples: ["unpair 3fa9", "unpair --all"],
  async run([prefix], { all = false }, terminal) {
    if (all === (prefix !== undefined)) throw new UsageError("Name either one pairing or --all.");
    const client = await connect(terminal);
    const ids = (await client.listPairings()).pairings.map(({ id }) => id);
    const revoked = all
      ? ids
      : [pick(ids, String, prefix, { noun: "pairing", code: "NOT_FOUND", listing: "pairings" })];
    for (const id of revoked) await client.revokePairing(id);
    return { data: { revoked }, text: `Revoked ${count(revoked.length, "pairing")}.` };
  },
} satisfies Command<[string?], { all?: boolean }>;
