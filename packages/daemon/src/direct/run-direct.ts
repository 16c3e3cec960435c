import { AppSource } from "@clicksmith/markup/target";
import { type Bundle, ClickSmithError, writeDirectRefusal } from "@clicksmith/protocol";
import { Drafts } from "./drafts.js";
import { makeEdit } from "./make-edit.js";
import { type Change, writePlan } from "./plan.js";
import { EditRefusal } from "./refuse.js";
import { parseRequests } from "./requests.js";

/** Makes all of a prompt's edits under `root`, or none, and gives the plan. */
export async function runDirect({ prompt, elements, turn }: Bundle, root: string): Promise<string> {
  const app = new AppSource(root);
  const drafts = new Drafts(root);
  const changes: Change[] = [];
  for (const request of parseRequests(prompt, elements)) {
    try {
      changes.push({ request, place: await makeEdit(app, drafts, request) });
    } catch (error) {
      if (!(error instanceof ClickSmithError)) throw error;
      const refusal = {
        edit: request.line,
        reason: error.message,
        ...(error instanceof EditRefusal && error.wayOut),
      };
      throw new ClickSmithError(error.code, writeDirectRefusal(refusal));
    }
  }
  await drafts.save();
  return writePlan(changes, turn !== undefined);
}
