import { signal } from "@preact/signals";
import { ChevronDown, ChevronUp } from "lucide-preact";
import type { VNode } from "preact";
import { host } from "../../browser/host.js";
import { page } from "../../browser/page-channel.js";
import { IconButton } from "./controls.js";

const isExpanded = signal(false);

/** On a page as narrow as a phone's the panel is a bar, until this opens it out. The style sheet reads its state. */
export function BarHandle(): VNode | null {
  if (!page.value.narrow || host.isWindow) return null;
  return (
    <IconButton
      class="icon bar-handle"
      icon={isExpanded.value ? ChevronDown : ChevronUp}
      label="Whole panel"
      aria-expanded={isExpanded.value}
      onClick={() => (isExpanded.value = !isExpanded.value)}
    />
  );
}
