import { writtenRules } from "@clicksmith/core/css";
import { type StyleEdit, writtenClasses } from "@clicksmith/markup/edit";
import type { AppSource, Stop } from "@clicksmith/markup/target";
import type { Element, Owner } from "@clicksmith/protocol";
import type { Drafts } from "../drafts.js";
import { ASK_AN_AGENT, refuse } from "../refuse.js";
import { type MatchingRule, matchingRules, type OwnRule } from "./matching-rules.js";
import { namedRule, refuseShared } from "./named-rule.js";
import { overlaps } from "./properties.js";
import { reachOfRule } from "./rule-reach.js";
import { compoundsOf, namesOf } from "./selectors.js";
import { setDeclaration } from "./set-declaration.js";

/** Makes a style edit in a CSS rule, and gives the place. If it belongs in the tag's `style`, gives the edit for that. */
export async function editRule(
  app: AppSource,
  drafts: Drafts,
  mark: Element,
  stops: Stop[],
  edit: StyleEdit,
): Promise<Owner | StyleEdit> {
  const rules = await matchingRules(app, mark, stops);
  const setters = rules.filter((rule) => rule.properties.some((each) => overlaps(each, edit.property)));
  if (edit.rule !== undefined) return change(drafts, namedRule(rules, setters, edit.rule, edit), edit);

  const winner = findWinner(setters, mark, edit);
  const isInline = mark.cascade ? winner?.isInline : isInTag(stops, edit) && !isImportant(winner, edit);
  if (isInline) return { ...edit, isInline: true };
  let reach: string | undefined;
  if (winner && canChange(winner, edit)) {
    reach = await reachOfRule(app, mark, stops, winner);
    if (!reach) return change(drafts, winner, edit);
  }
  // A new declaration could outrank one that holds only at another width, or on hover.
  const elsewhen = setters.find((rule) => (mark.cascade ? rule.rank === undefined : rule.isConditional));
  if (!elsewhen && !isImportant(winner, edit)) {
    for (const rule of strongerRules(rules, winner, mark))
      if (!(await reachOfRule(app, mark, stops, rule))) return change(drafts, rule, edit);
    if (!(winner && hasName(winner)) && !hasVariants(mark, stops)) return edit;
  }
  if (winner?.written && reach) {
    const { selector, written } = winner;
    return refuseShared(`\`${selector}\` at ${written.file}:${written.line} ${reach}.`, written, edit);
  }
  return refuse(explain(winner, elsewhen, edit), { advice: ASK_AN_AGENT });
}

function findWinner(setters: MatchingRule[], mark: Element, edit: StyleEdit): MatchingRule | undefined {
  const important = setters.filter((rule) => isImportant(rule, edit));
  const holding = (important.length > 0 ? important : setters).filter((rule) =>
    mark.cascade ? rule.rank !== undefined : !rule.isConditional,
  );
  if (mark.cascade && important.length < 2) return holding.sort((a, b) => (b.rank ?? 0) - (a.rank ?? 0))[0];
  const unsure = holding.find((rule) => rule.isUnsure);
  if (unsure)
    refuse(`\`${unsure.selector}\` may set its ${edit.property}.`, { advice: adviceFor(unsure, edit) });
  const named = holding.filter(hasName);
  const [only, another] = named.length > 0 ? named : holding.filter(({ selector }) => selector !== "*");
  if (only && another) {
    refuse(`\`${only.selector}\` and \`${another.selector}\` may both set its ${edit.property}.`, {
      advice: adviceFor(another, edit),
    });
  }
  return only;
}

/** The project's rules that always hold and would win if they had the property, weakest first. */
function strongerRules(rules: MatchingRule[], winner: MatchingRule | undefined, mark: Element): OwnRule[] {
  const wins = (rule: MatchingRule): boolean =>
    mark.cascade ? (rule.rank ?? -1) > (winner?.rank ?? -1) : !winner || (!hasName(winner) && hasName(rule));
  return rules
    .filter(
      (rule): rule is OwnRule =>
        rule.written !== undefined && !rule.isConditional && !rule.isUnsure && wins(rule),
    )
    .filter(({ written }) => written.declarations.length > 0 && !written.hasMixins)
    .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
}

async function change(drafts: Drafts, { written }: OwnRule, edit: StyleEdit): Promise<Owner> {
  const { file } = written;
  const draft = await drafts.open(file);
  // An earlier line of the prompt may have moved the rule. No edit adds or removes one.
  const index = writtenRules(file, draft.original.code).findIndex(
    ({ line, declarations }) =>
      line === written.line && declarations[0]?.start === written.declarations[0]?.start,
  );
  const { code } = draft.source;
  const rule = writtenRules(file, code)[index] ?? refuse("An earlier line of the prompt removes that rule.");
  const splice = setDeclaration(code, rule, edit);
  await draft.change([splice]);
  const upToValue = code.slice(0, splice.start) + splice.text;
  return { file, line: upToValue.split(/\r\n?|\n/).length };
}

/** The page's rule and the written one agree that it sets the property. */
function canChange(rule: MatchingRule, edit: StyleEdit): rule is OwnRule {
  return rule.written?.declarations.some(({ property }) => overlaps(property, edit.property)) === true;
}

function isImportant(rule: MatchingRule | undefined, edit: StyleEdit): boolean {
  return rule?.important?.some((each) => overlaps(each, edit.property)) === true;
}

/** A reset or a rule for a kind of tag has none, and is there to be overridden. */
function hasName({ selector }: MatchingRule): boolean {
  return compoundsOf(selector).flatMap(namesOf).length > 0;
}

function isInTag([own]: Stop[], { property }: StyleEdit): boolean {
  const style = own?.element?.attributes.find(({ name }) => name === "style");
  const text = style?.literal?.value ?? style?.expression ?? "";
  return [...text.matchAll(/([\w-]+)["']?\s*:/g)].some(([, name = ""]) =>
    overlaps(name.replace(/[A-Z]/g, "-$&").toLowerCase(), property),
  );
}

/** Only the page knows what a class such as `md:p-6` sets. */
function hasVariants({ cascade, el }: Element, [own]: Stop[]): boolean {
  const classes = [el.attrs?.class ?? "", ...(own?.element ? writtenClasses(own.element) : [])];
  return !cascade && classes.some((name) => name.includes(":"));
}

function adviceFor({ selector }: MatchingRule, { property, value }: StyleEdit): string {
  return `Name the rule, as in \`${property}=${value} in ${selector}\`, or tune it in the panel.`;
}

function explain(
  winner: MatchingRule | undefined,
  elsewhen: MatchingRule | undefined,
  { property }: StyleEdit,
): string {
  if (winner && hasName(winner))
    return `Its ${property} comes from \`${winner.selector}\`, and the project's CSS does not have that declaration in one certain place.`;
  const rule = elsewhen ? `\`${elsewhen.selector}\`` : "One of its classes";
  return `${rule} may set its ${property} at another width or in another state, and would be overridden.`;
}
