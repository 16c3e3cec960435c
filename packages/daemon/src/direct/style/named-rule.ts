import { normalize, type WrittenRule } from "@clicksmith/core/css";
import type { StyleEdit } from "@clicksmith/markup/edit";
import { ASK_AN_AGENT, refuse } from "../refuse.js";
import type { MatchingRule, OwnRule } from "./matching-rules.js";

/** The rule that the user means with all that it styles. A rule that lists other selectors too must be named in full. */
export function namedRule(
  rules: MatchingRule[],
  setters: MatchingRule[],
  name: string,
  edit: StyleEdit,
): OwnRule {
  const wanted = normalize(name);
  const isExactly = ({ written }: MatchingRule): boolean => written?.selectors.join() === wanted;
  // Without ranks they are in the order of the source, where the later wins too.
  const named = rules
    .filter((rule) => normalize(rule.selector) === wanted || isExactly(rule))
    .filter((rule) => rule.rank !== undefined || !rule.written?.media)
    .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  const strongest = named.findLastIndex((rule) => setters.includes(rule));
  const rule = named.slice(Math.max(0, strongest)).find(isExactly) ?? named[strongest] ?? named[0];
  if (!rule) return refuse(`No rule \`${name}\` styles this element.`);

  const { written, rank } = rule;
  if (!written || (rank === undefined && named.some((other) => other.written?.file !== written.file)))
    return refuse(`\`${name}\` is not written exactly once in the project's CSS. Choose an agent.`);
  if (isExactly(rule)) return { ...rule, written };
  const list = written.selectors.join(", ");
  return refuseShared(`${written.file}:${written.line} is one rule for \`${list}\`.`, written, edit);
}

/** Refuses a change to a rule that styles more than was meant, and says how to mean it. */
export function refuseShared(
  reason: string,
  { selectors }: WrittenRule,
  { property, value }: StyleEdit,
): never {
  const rule = selectors.join(", ");
  const advice = `To change them all, write \`${property}=${value} in ${rule}\`. ${ASK_AN_AGENT}`;
  return refuse(reason, { rule, advice });
}
