import { likeliestSources, normalize, type WrittenRule, writtenRules } from "@clicksmith/core/css";
import { writtenClasses } from "@clicksmith/markup/edit";
import { type AppSource, STYLES, type Stop } from "@clicksmith/markup/target";
import type { CascadeRule, Element } from "@clicksmith/protocol";
import { type Compound, compoundsOf, namesOf } from "./selectors.js";
import { fits, isInScope } from "./uses.js";

/** A rule that styles the marked element, or may. */
export interface MatchingRule extends Omit<CascadeRule, "file" | "media" | "isConditional"> {
  /** Where the project has it. None if a library or a compiler made it, or if two places are as likely. */
  written?: WrittenRule;
  /** It holds only at some widths or in some states. */
  isConditional: boolean;
  /** It asks for tags around the element that its file does not show. */
  isUnsure?: boolean;
}

export type OwnRule = MatchingRule & { written: WrittenRule };

export async function matchingRules(app: AppSource, mark: Element, stops: Stop[]): Promise<MatchingRule[]> {
  const files = await app.search(["{"], [...STYLES, "vue", "svelte", "astro", "html"]);
  const written = files.flatMap((file) => writtenRules(file, app.read(file) ?? ""));
  const isForMark = (rule: WrittenRule): boolean =>
    stops.some(({ place }) => isInScope(app, rule, place.file));
  return (
    mark.cascade?.map((rule) => fromPage(rule, written, mark)) ??
    fromSource(written.filter(isForMark), mark, stops)
  );
}

function fromPage(rule: CascadeRule, written: WrittenRule[], mark: Element): MatchingRule {
  const isLibrarys = /(?:^|\/)node_modules\//.test(rule.file ?? "");
  const [best, next] = isLibrarys ? [] : likeliestSources(rule, written, mark);
  return {
    ...rule,
    written: best?.score === next?.score ? undefined : best,
    isConditional: rule.isConditional === true || rule.media !== undefined || hasState(rule.selector),
  };
}

/** With no word from the page on which rule wins, each that may match is listed, and none has a rank. */
function fromSource(written: WrittenRule[], { el, rules }: Element, stops: Stop[]): MatchingRule[] {
  const own = stops[0]?.element;
  const tag = el.tag === "unknown" ? own?.name : el.tag;
  const id = el.attrs?.id ?? own?.attributes.find(({ name }) => name === "id")?.literal?.value;
  const classes = [...(el.attrs?.class?.split(/\s+/) ?? []), ...(own ? writtenClasses(own) : [])];
  const seen = rules?.map(({ selector }) => normalize(selector));
  const mayMatch = (selector: string): boolean => {
    if (/:(?:before|after|placeholder|marker|selection)\b|^:root|^(?:from|to|[\d.]+%)$/.test(selector))
      return false;
    if (seen && selector !== "*") return seen.includes(selector);
    const subject = compoundsOf(selector).at(-1);
    return (
      subject !== undefined &&
      (subject.tag ?? tag) === tag &&
      (subject.id ?? id) === id &&
      subject.classes.every((name) => classes.includes(name))
    );
  };
  return written.flatMap((rule) => {
    const selector = rule.selectors.find(mayMatch);
    if (selector === undefined) return [];
    const properties = rule.declarations.map(({ property }) => property);
    const important = rule.declarations.flatMap((each) => (each.important ? each.property : []));
    const isConditional = rule.media !== undefined || hasState(selector);
    return {
      selector,
      properties,
      important,
      written: rule,
      isConditional,
      isUnsure: !seen && !isEnclosed(selector, stops),
    };
  });
}

/** Whether the mark's own file has a tag around it for each outer step of the selector. */
function isEnclosed(selector: string, [stop]: Stop[]): boolean {
  const { source, element: own } = stop ?? {};
  const around =
    source?.elements.filter(({ start, end }) => own && start < own.start && end >= own.end) ?? [];
  const outer = compoundsOf(selector).slice(0, -1);
  const isFound = (step: Compound): boolean =>
    /^(?:html|body)$/.test(step.tag ?? "")
      ? namesOf(step).length === 0
      : around.some((each) => source && fits(source, each, step));
  return !/[+~]/.test(selector) && outer.every(isFound);
}

function hasState(selector: string): boolean {
  return compoundsOf(selector).some((compound) => compound.hasState);
}
