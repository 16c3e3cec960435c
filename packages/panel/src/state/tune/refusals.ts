// The tuned mark's edits that did not go through. Unlike `failure`, they outlive later turns and a reload,
// and they go with their mark.
import { computed } from "@preact/signals";
import type { Failure } from "../failure.js";
import { stored } from "../stored.js";
import { type Changes, covers, merged, type WholeRule } from "./changes.js";

export interface Refusal extends Omit<Failure, "remedies"> {
  cause: "inexact" | "uncommitted" | "unsent" | "not-shown";
  changes: Changes;
  /** What `direct` was asked for, to hand to an agent. */
  lines?: string[];
  /** The shared rule that was in the way. */
  rule?: WholeRule | undefined;
  /** The user has asked to move on with this in sight. */
  isPassed?: boolean;
}

export const refusals = stored<Refusal[]>("tuningRefusals", "tab", []);
/** The inspector stays on its mark, so that no edit is lost without a word. */
export const isHeld = computed(() => refusals.value.some(({ isPassed }) => !isPassed));

/** Edits that fail for one reason share a notice. */
export function addRefusal(refusal: Refusal): void {
  // An earlier refusal of the same value is out of date.
  supersede(refusal.changes);
  const same = refusals.value.find(({ message }) => message === refusal.message);
  const joined = same && {
    changes: merged(same.changes, refusal.changes),
    lines: [...(same.lines ?? []), ...(refusal.lines ?? [])],
  };
  refusals.value = [...refusals.value.filter((each) => each !== same), { ...refusal, ...joined }];
}

export function dismiss({ message }: Pick<Refusal, "message">): void {
  refusals.value = refusals.value.filter((each) => each.message !== message);
}

export function passRefusals(): void {
  refusals.value = refusals.value.map((each) => ({ ...each, isPassed: true }));
}

/** A refusal goes once each of its values has a newer one. */
export function supersede(newer: Partial<Changes>): void {
  if (refusals.value.length > 0)
    refusals.value = refusals.value.filter(({ changes }) => !covers(newer, changes));
}
