import { ChevronRight } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

interface Props {
  summary: ComponentChildren;
  /** Whether it is open until the user toggles it. */
  opens?: boolean;
  /** Drawn only while open. */
  children: ComponentChildren;
}

export function Disclosure({ summary, opens = false, children }: Props): VNode {
  const [choice, setChoice] = useState<boolean>();
  const isOpen = choice ?? opens;
  return (
    <div class="disclosure">
      <button type="button" class="summary" aria-expanded={isOpen} onClick={() => setChoice(!isOpen)}>
        {summary}
        <ChevronRight class="chevron" />
      </button>
      {isOpen && children}
    </div>
  );
}
