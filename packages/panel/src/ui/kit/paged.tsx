import type { VNode } from "preact";
import { useState } from "preact/hooks";

/** A long list a page at a time, from its start or its end, with the button that shows more. */
export function usePaged<T>(
  items: readonly T[],
  size: number,
  from: "start" | "end" = "start",
): [T[], VNode | false] {
  const [limit, setLimit] = useState(size);
  const hidden = items.length - limit;
  const more = hidden > 0 && (
    <button type="button" class="more" onClick={() => setLimit(limit * 2)}>
      Show {from === "end" ? "earlier" : "more"} ({hidden.toLocaleString("en")})
    </button>
  );
  return [from === "end" ? items.slice(-limit) : items.slice(0, limit), more];
}
