import { Layers } from "lucide-preact";
import type { VNode } from "preact";
import { focusRequests } from "../../state/draft.js";
import { allowsVariants, modelProviders, type Tries, tries, variantsToSend } from "../../state/variants.js";
import { IconButton, type Option, Segments } from "../kit/controls.js";

const COUNTS = (["2", "3", "4"] as const).map((id): Option<Tries> => ({ id, label: `Try ${id}` }));

export function TriesToggle(): VNode | null {
  if (!allowsVariants.value) return null;
  const toggle = (): void => {
    tries.value = tries.value ? undefined : "3";
    focusRequests.value++;
  };
  return (
    <IconButton
      icon={Layers}
      label="Try variants"
      aria-pressed={tries.value !== undefined}
      onClick={toggle}
    />
  );
}

/** How many variants, and what they cost. */
export function TriesChoice(): VNode | null {
  const count = variantsToSend.value?.length;
  if (!count) return null;
  const agents = modelProviders.value;
  const options = agents.length > 1 ? [...COUNTS, { id: "agents", label: "Each agent" } as const] : COUNTS;
  return (
    <div class="stack tries">
      <Segments
        label="Variants"
        value={tries.value}
        options={options}
        onChange={(next) => (tries.value = next)}
      />
      <small role="status">
        {tries.value === "agents"
          ? `${new Intl.ListFormat("en").format(agents.map(({ label }) => label))} work at once. Each uses its own account.`
          : `${count} agents work at once, each in another direction. That costs about ${count} times one request.`}
      </small>
    </div>
  );
}
