import type { VNode } from "preact";
import { overview, sendsOverview } from "../../state/overview.js";

/** The picture of the page that goes with the request. Pressing it leaves it out. */
export function OverviewToggle(): VNode | null {
  if (!overview.value) return null;
  const { mimeType, data } = overview.value;
  return (
    <button
      type="button"
      class="overview"
      aria-label="Send a picture of the page"
      aria-pressed={sendsOverview.value}
      title={
        sendsOverview.value
          ? "This picture of the page goes with the request"
          : "No picture of the page is sent"
      }
      onClick={() => (sendsOverview.value = !sendsOverview.value)}
    >
      <img src={`data:${mimeType};base64,${data}`} alt="" />
    </button>
  );
}
