const QUIET_MS = 100;
const FRAME_MS = 34;
const MAX_BUSY_MS = 15_000;
/** A page that waits this long or less is usually faking a request, or staging its first draw. */
const SHORT_TIMER_MS = 1000;
/** A longer chain of timers is a loop. */
const MAX_CHAIN = 3;

/** Call it before the page's scripts. The function that it returns waits until the page has stopped changing. */
export function watchActivity(): (limitMs: number) => Promise<boolean> {
  const [set, clear] = [setTimeout, clearTimeout];
  const pending = new Set<unknown>();
  let chain = 0;
  let changedAt = 0;

  window.setTimeout = ((handler: TimerHandler, ms = 0, ...args: unknown[]) => {
    if (typeof handler !== "function" || ms > SHORT_TIMER_MS) return set(handler, ms, ...args);
    const link = chain + 1;
    const id = set(() => {
      pending.delete(id);
      chain = link;
      try {
        handler.apply(window, args);
      } finally {
        chain = 0;
      }
    }, ms);
    if (link <= MAX_CHAIN) pending.add(id);
    return id;
  }) as typeof setTimeout;
  window.clearTimeout = (id) => {
    pending.delete(id);
    clear(id);
  };
  const changes = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => (changedAt = performance.now())).observe(document, changes);
  addEventListener("resize", () => (changedAt = performance.now()));

  const isQuiet = (): boolean =>
    document.readyState === "complete" &&
    document.fonts.status === "loaded" &&
    pending.size === 0 &&
    !isBlank() &&
    performance.now() - changedAt >= QUIET_MS;

  return async (limitMs) => {
    let deadline = performance.now() + limitMs;
    const latest = deadline + MAX_BUSY_MS;
    for (;;) {
      const startedAt = performance.now();
      // A frame delivers resizes, and the idle time after it shows that no render is under way.
      await new Promise(requestAnimationFrame);
      const { didTimeout } = await new Promise<IdleDeadline>((resolve) =>
        requestIdleCallback(resolve, { timeout: QUIET_MS }),
      );
      const wasMoving = endAnimations();
      if (!didTimeout && !wasMoving && isQuiet()) return true;
      // A slow machine gets as many frames as a quick one.
      deadline += Math.max(0, performance.now() - startedAt - FRAME_MS);
      if (performance.now() > Math.min(deadline, latest)) return false;
    }
  };
}

/** An empty page is more often early than meant, so it gets all the time there is. */
function isBlank(): boolean {
  return (
    !document.body?.innerText.trim() && !document.querySelector("img, svg, canvas, video, input, iframe")
  );
}

/** Takes each animation to its end, or an endless one off. True if there was any. */
function endAnimations(): boolean {
  const running = document
    .getAnimations()
    .filter(({ playState, timeline }) => playState === "running" && timeline === document.timeline);
  for (const animation of running) {
    const ends = animation.playbackRate !== 0 && animation.effect?.getComputedTiming().endTime !== Infinity;
    if (ends) animation.finish();
    else animation.cancel();
  }
  return running.length > 0;
}
