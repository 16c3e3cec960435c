import type { PageMessage, PickerConfig } from "@clicksmith/protocol";
import type { Badges } from "./marks/badges.js";
import { currentApp } from "./page/conditions.js";
import type { Picked } from "./page/region.js";

export interface Marking {
  /** Describes what was picked and offers it to the panel. If it is marked already, the panel shows that mark. */
  mark(picked: Picked): void;
  /** Settles when every mark so far has been described. */
  described(): Promise<void>;
  sendOverview(request: number): Promise<void>;
}

interface MarkingOptions {
  config: PickerConfig;
  badges: Badges;
  send: (message: PageMessage) => void;
  onFailure: () => void;
}

export function createMarking({ config, badges, send, onFailure }: MarkingOptions): Marking {
  let queue = Promise.resolve();
  let count = 0;

  function mark(picked: Picked): void {
    const existing = badges.find(picked);
    if (typeof existing === "number") send({ type: "focus-mark", id: existing });
    if (existing !== undefined) return;

    // Not `randomUUID`, which a page on plain HTTP under a custom host name does not have.
    const offer = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const app = currentApp();
    const described = import("./describe/describe-picked.js").then(({ describePicked }) =>
      describePicked(picked, config),
    );
    badges.offer(offer, picked);
    send({ type: "marking", count: ++count, at: Date.now() });
    // Marks are sent in click order, even if a later one is described sooner.
    queue = Promise.all([described, queue])
      .then(
        ([element]) => send({ type: "mark", offer, app, element }),
        (error: unknown) => {
          badges.settle(offer);
          onFailure();
          console.error("ClickSmith could not describe", picked.element, error);
        },
      )
      .then(() => send({ type: "marking", count: --count }));
  }

  return {
    mark,
    described: () => queue,
    async sendOverview(request) {
      const { takeOverview } = await import("./describe/overview.js");
      send({ type: "overview", request, image: await takeOverview(badges.rects()) });
    },
  };
}
