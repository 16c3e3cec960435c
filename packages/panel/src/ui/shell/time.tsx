import type { VNode } from "preact";

/** A clock time and not "5 minutes ago", which would need a timer to stay true. */
export function Time({ time }: { time: string }): VNode {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return (
    <time dateTime={time}>
      {date.toLocaleString(undefined, isToday ? { timeStyle: "short" } : { month: "short", day: "numeric" })}
    </time>
  );
}
