// The buttons of a refusal in the inspector.
import type { Element as Mark } from "@clicksmith/protocol";
import type { Remedy } from "../failure.js";
import { setScope } from "../marks.js";
import { modelFor } from "../providers.js";
import { handOver, includingUncommitted } from "../request.js";
import { until } from "../until.js";
import { merged } from "./changes.js";
import { type Refusal, refusals } from "./refusals.js";
import { tunedId, tunedMark, tunedRun, waiting, wholeRules } from "./tuned.js";
import { change, undo } from "./turns.js";

const SCOPE_MS = 15_000;

export function remediesOf({ cause, changes, rule }: Refusal, mark: Mark): Remedy[] {
  const retry = (): void => change(merged(changes, waiting.value), 0);
  if (cause === "not-shown") return [{ label: "Undo it", take: undo }];
  if (cause === "unsent") return [{ label: "Try again", take: retry }];
  if (cause === "uncommitted") return [includingUncommitted(retry)];
  const remedies: Remedy[] = [];
  if (rule) {
    const take = (): void => {
      wholeRules.value = [...wholeRules.value, rule];
      retry();
    };
    remedies.push({ label: `Change every ${rule.name}`, take });
  }
  // A rule for a kind of tag is far more than its component.
  if (mark.scope === "instance" && mark.instance && !rule?.name.includes(".")) {
    const take = async (): Promise<void> => {
      await setScope(mark.id, "component");
      const isSet = await until(() => tunedMark.value?.scope === "component", SCOPE_MS);
      if (isSet && tunedId.value === mark.id) retry();
    };
    remedies.push({ label: "Change all like it", take });
  }
  return [...remedies, ...askAgent()];
}

/** It ends the tuning, so it takes all that `direct` has refused. */
function askAgent(): Remedy[] {
  const run = tunedRun.value;
  const model = run && modelFor(run);
  if (!run || !model) return [];
  const take = (): Promise<void> => {
    const edits = refusals.value.flatMap(({ lines = [] }) => lines);
    tunedId.value = undefined;
    return handOver(run, edits.join("\n"), model);
  };
  return [{ label: `Ask ${model.label}`, take }];
}
