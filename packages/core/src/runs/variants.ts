import { ClickSmithError, type Execution, type Variant } from "@clicksmith/protocol";
import type { Provider } from "../config/providers.js";
import { rulesOf } from "../sandbox/isolation.js";

const LABEL_CHARS = 24;

/** One agent asked the same thing several times gives much the same answer, so each try gets one of these. */
const DIRECTIONS = [
  {
    label: "Subtle",
    hint: "Stay close to the present design, and make the quietest change that meets the request.",
  },
  { label: "Bold", hint: "Make a confident change that is seen at once, through size, colour or weight." },
  {
    label: "Fresh",
    hint: "Pass over the obvious answer, and meet the request by another layout or structure.",
  },
  { label: "Minimal", hint: "Meet the request by simplifying: take away more than you add." },
];

export interface Attempt {
  execution: Execution;
  provider: Provider;
  hint?: string;
  label?: string;
}

export function assertTakesVariants(execution: Execution): void {
  if (execution.autoApply) {
    throw new ClickSmithError(
      "BAD_REQUEST",
      "Only one variant can be applied, and you choose it. Drop variants or autoApply (--apply).",
    );
  }
  if (rulesOf(execution).editsMainTree)
    throw new ClickSmithError(
      "BAD_REQUEST",
      "Each variant needs a sandbox of its own. Drop variants or inplace.",
    );
}

/** A model and a mode belong to one provider, so a variant that names another does not inherit them. */
export function executionOf(
  shared: Execution,
  sharedProviderId: string | undefined,
  variant: Variant,
): Execution {
  const { agentId = shared.agentId, model } = variant;
  const isOther = variant.agentId !== undefined && variant.agentId !== sharedProviderId;
  return {
    ...shared,
    agentId,
    model: model ?? (isOther ? undefined : shared.model),
    modeId: isOther ? undefined : shared.modeId,
  };
}

/** Names each variant by what sets it apart, and gives a direction to those that nothing does. */
export function tellApart(attempts: Attempt[]): Attempt[] {
  const varies = (of: (attempt: Attempt) => unknown): boolean => new Set(attempts.map(of)).size > 1;
  const keyOf = ({ provider, execution, hint }: Attempt): string =>
    JSON.stringify([provider.id, execution.model, hint]);
  return attempts.map((attempt, index) => {
    const { provider, execution, hint } = attempt;
    const hasTwin = attempts.some((other) => other !== attempt && keyOf(other) === keyOf(attempt));
    const direction = hasTwin && !hint ? DIRECTIONS[index] : undefined;
    const names = [
      varies((each) => each.provider.id) && provider.label,
      varies((each) => each.execution.model) && execution.model,
      hint ? shorten(hint) : direction?.label,
    ].filter(Boolean);
    const name = names.join(" · ") || "As asked";
    return {
      ...attempt,
      hint: hint ?? direction?.hint,
      label: hasTwin && hint ? `${name} ${index + 1}` : name,
    };
  });
}

function shorten(hint: string): string {
  const letters = Array.from(hint.replace(/[\s\p{Cc}]+/gu, " "));
  return letters.length > LABEL_CHARS
    ? `${letters
        .slice(0, LABEL_CHARS - 1)
        .join("")
        .trimEnd()}…`
    : letters.join("");
}
