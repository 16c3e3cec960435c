import { type Edit, editElement } from "@clicksmith/markup/edit";
import type { Element, MarkHints, Owner } from "@clicksmith/protocol";
import type { Drafts, Target } from "./drafts.js";
import { refuse } from "./refuse.js";
import type { Request } from "./requests.js";

/** A place where the edit might be made, and how many elements on the page that would change. */
interface Stop {
  place: Owner;
  count: number;
}

/** Edits the mark's own line or, where the value is passed in, the line that passes it. Gives that place. */
export async function makeEdit(drafts: Drafts, { mark, edit: asked }: Request): Promise<Owner> {
  const reasons: string[] = [];
  let edit: Edit | undefined = asked;
  for (const [index, { place, count }] of stopsOf(mark, asked).entries()) {
    if (!edit) break;
    const isUse = index > 0;
    const { draft, element } = await drafts.find(
      isUse ? { ...place, isUse } : { ...place, tag: tagOf(mark) },
    );
    const outcome = editElement(draft.source, element, edit);
    const at = `<${element.name}> at ${place.file}:${place.line}`;
    if ("refusal" in outcome) {
      reasons.push(`${at} cannot be changed exactly: ${outcome.refusal}.`);
    } else if (count > 1 && mark.scope !== "component") {
      reasons.push(
        `${at} is drawn ${count} times, and all would change. Set the mark's scope to the component if you mean that.`,
      );
    } else {
      await draft.change(outcome.splices);
      return place;
    }
    edit = outcome.passed;
  }
  return refuse(`${reasons.join(" ")} An agent can make changes that direct cannot.`);
}

function stopsOf(mark: Element, edit: Edit): Stop[] {
  const { id, locator, owners = [], instance } = mark;
  const { component, part, ownerCounts } = (mark.frameworkHints ?? {}) as MarkHints;
  if (mark.stale) refuse(`#${id} is stale: its line has changed since it was marked. Mark it again.`);
  if (locator.kind !== "source" || locator.guess)
    refuse(`#${id} has no certain source line. Choose an agent, which can search for it.`);
  if (part && edit.kind !== "text")
    refuse(`#${id} is an inner part of a library's component. Mark the whole component.`);

  const count = instance?.count ?? 1;
  const uses = owners
    .slice(0, ownerCounts?.length)
    .map((place, index) => ({ place, count: ownerCounts?.[index] ?? count }));
  return [{ place: { ...locator, name: component }, count }, ...uses];
}

function tagOf({ el }: Element): Target["tag"] {
  return el.tag === "unknown" ? undefined : el.tag;
}
