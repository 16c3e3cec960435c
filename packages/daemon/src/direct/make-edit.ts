import { type Edit, editElement, type SourceElement, writtenClasses } from "@clicksmith/markup/edit";
import { type AppSource, chooseStop, hintsOf, type Stop, stopsOf } from "@clicksmith/markup/target";
import type { Element, Owner } from "@clicksmith/protocol";
import { type Candidate, type Computed, fromData } from "./candidates.js";
import type { Drafts } from "./drafts.js";
import { reachOf, repeatOf } from "./reach.js";
import { ASK_AN_AGENT, refuse } from "./refuse.js";
import type { Request } from "./requests.js";

/** The page cuts a longer attribute. */
const CUT_CHARS = 500;
const OPTION_LABELS = ["label", "title", "header", "headerName"];

/** Makes the edit at the mark's target, or at the nearest place where it is exact. Gives that place. */
export async function makeEdit(app: AppSource, drafts: Drafts, request: Request): Promise<Owner> {
  const { mark, edit } = request;
  checkMark(mark, edit);
  const stops = await stopsOf(app, mark);
  if (edit.kind !== "style") return editTag(app, drafts, request, stops);
  // Only a style edit pays for loading the CSS parser.
  const outcome = await (await import("./style/edit-rule.js")).editRule(app, drafts, mark, stops, edit);
  return "kind" in outcome ? editTag(app, drafts, { ...request, edit: outcome }, stops) : outcome;
}

async function editTag(
  app: AppSource,
  drafts: Drafts,
  { mark, edit }: Request,
  stops: Stop[],
): Promise<Owner> {
  if (edit.kind === "class" && missesClasses(stops[0]?.element, edit.shown))
    refuse(`The classes of #${mark.id}'s tag go to another element than the marked one. Mark that one.`);
  const { candidates, reasons } = await findCandidates(app, drafts, mark, stops, edit);
  const target = stops.indexOf((await chooseStop(app, stops, mark)).stop);
  const outwards = candidates.filter(({ index }) => index >= target);
  const inwards = candidates.filter(({ index }) => index < target).reverse();

  const nearest = [...outwards, ...inwards];
  let chosen = nearest.find(({ reach }) => !reach);
  if (mark.scope === "component") {
    // The least that is shared: all that the target's line draws if that is many, else the component that it uses.
    const isTargetShared = (await reachOf(app, mark, stops, target)) !== undefined;
    chosen = isTargetShared ? nearest[0] : (inwards[0] ?? outwards[0]);
  }
  if (chosen) {
    await chosen.make();
    return chosen.place;
  }
  const [shared] = nearest;
  if (!shared) return refuse(reasons.slice(-2).join(" "), { advice: ASK_AN_AGENT });
  return refuse(`${shared.at} ${shared.reach}, and all would change.`, {
    advice: `Set the mark's scope to the component if you mean that. ${ASK_AN_AGENT}`,
  });
}

function checkMark(mark: Element, edit: Edit): void {
  const { id, locator, target } = mark;
  if (mark.stale) refuse(`#${id} is stale: its line has changed since it was marked. Mark it again.`);
  if (mark.region)
    refuse(`#${id} is only a part of an element. Mark the element itself, or choose an agent.`);
  // A rule that is named is found without the element's line.
  if (edit.kind === "style" && edit.rule !== undefined) return;
  if (locator.kind !== "source" || locator.guess || target?.guess)
    refuse(`#${id} has no certain source line. Choose an agent, which can search for it.`);
  if (hintsOf(mark).part && edit.kind !== "text")
    refuse(`#${id} is an inner part of a library's component. Mark the whole component.`);
}

/** Tries the mark's own line, then each use that the value is passed in from. */
async function findCandidates(
  app: AppSource,
  drafts: Drafts,
  mark: Element,
  stops: Stop[],
  asked: Edit,
): Promise<{ candidates: Candidate[]; reasons: string[] }> {
  const [candidates, reasons]: [Candidate[], string[]] = [[], []];
  const computed: Computed[] = [];
  /** Why text that is passed in shows twice, whichever use gives it. */
  let repeat: string | undefined;
  let edit: Edit | undefined = asked;
  if (edit.kind === "class" && edit.remove.length > 0) {
    edit = { ...edit, canMerge: (await app.search(["tailwind-merge"], ["json"])).length > 0 };
  }
  for (const [index, stop] of stops.entries()) {
    const { place, element: known } = stop;
    // Such as a call of Vue's `h()`.
    if (!edit || (index > 0 && !known)) break;
    const tag = mark.el.tag === "unknown" ? undefined : mark.el.tag;
    const { draft, element } = await drafts.find(index > 0 ? { ...place, isUse: true } : { ...place, tag });
    const outcome = editElement(draft.source, element, edit);
    const at = `<${element.name}> at ${place.file}:${place.line}`;
    if ("splices" in outcome) {
      const reach = (await reachOf(app, mark, stops, index)) ?? repeat;
      candidates.push({ index, place, at, reach, make: () => draft.change(outcome.splices) });
    } else reasons.push(`${at} cannot be changed exactly: ${outcome.refusal}.`);

    const change = textChangeOf(outcome.narrowed ?? edit);
    if (change)
      computed.unshift(
        ...(outcome.expressions ?? []).map((expression) => ({ index, expression, ...change })),
      );
    if (outcome.passed?.kind === "attr" && outcome.passed.isText && outcome.expressions)
      repeat ??= await repeatOf(app, stop, outcome.passed.name);
    edit = outcome.passed ?? (isSeenToPass(edit, element, stops[index + 1]?.element) ? edit : undefined);
  }
  if (asked.kind !== "text" || candidates.length > 0) return { candidates, reasons };
  // Outermost first: an inner name is only a prop, unless the use does not set it.
  for (const each of computed) {
    const data = await fromData(app, drafts, mark, stops, each);
    if (data) return { candidates: [{ ...data, reach: data.reach ?? repeat }], reasons };
  }
  // A library may draw the text from a list of columns or options. The mark's target is then that entry.
  for (const key of mark.target && stops[0]?.element?.kind === "component" ? OPTION_LABELS : []) {
    const data = await fromData(app, drafts, mark, stops, {
      ...asked,
      index: 0,
      expression: `option.${key}`,
    });
    if (data && data.place.file === mark.target?.file && data.place.line === mark.target.line)
      return { candidates: [data], reasons };
  }
  return { candidates, reasons };
}

function textChangeOf(edit: Edit): Pick<Computed, "shown" | "text"> | undefined {
  if (edit.kind === "attr") return { shown: edit.shown, text: edit.value ?? "" };
  return edit.kind === "text" ? edit : undefined;
}

/** A library may put its tag's classes on an inner element, or drop them. */
function missesClasses(tag: SourceElement | undefined, shown: string | undefined): boolean {
  if (tag?.kind !== "component" || shown === undefined || shown.length >= CUT_CHARS) return false;
  const written = writtenClasses(tag);
  return written.length > 0 && !shown.split(/\s+/).some((name) => written.includes(name));
}

/** The source may not show how a use's classes reach a tag. The page does, when the element has them all. */
function isSeenToPass(edit: Edit, element: SourceElement, use: SourceElement | undefined): boolean {
  if (edit.kind !== "class" || !use) return false;
  const [own, given, shown] = [writtenClasses(element), writtenClasses(use), edit.shown?.split(/\s+/) ?? []];
  const isWrittenInside = (name: string): boolean => own.includes(name);
  return (
    given.every((name) => shown.includes(name)) &&
    !given.every(isWrittenInside) &&
    !edit.remove.some(isWrittenInside)
  );
}
