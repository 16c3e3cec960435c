import * as z from "zod";
import { host } from "../browser/host.js";
import { page, tellPage } from "../browser/page-channel.js";
import { openMark } from "../state/marks.js";
import { flip } from "../state/preview.js";
import { showsHistory } from "../state/view.js";
import { queuePageError } from "./errors.js";
import { queueMark } from "./pending-marks.js";

const Cut = z.string().overwrite((text) => text.slice(0, 4000));

const Envelope = z.object({
  clicksmith: z.discriminatedUnion("type", [
    z.object({
      type: z.literal("page"),
      theme: z.enum(["light", "dark"]),
      open: z.boolean(),
      picking: z.boolean(),
    }),
    z.object({ type: z.literal("mark"), offer: z.string().max(200), app: z.unknown(), element: z.unknown() }),
    z.object({ type: z.literal("focus-mark"), id: z.int() }),
    z.object({ type: z.literal("flip"), side: z.enum(["before", "after"]) }),
    z.object({
      type: z.literal("page-error"),
      error: z.object({
        message: Cut,
        stack: Cut.optional(),
        file: Cut.optional(),
        line: z.int().optional(),
      }),
    }),
  ]),
});

/** Handles the picker's messages. Any script in the page can forge them, so none submits, answers or applies. */
export function listenToPage(): void {
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== parent || origin !== host.appOrigin) return;
    const envelope = Envelope.safeParse(data);
    if (envelope.success) receive(envelope.data.clicksmith);
  });
  tellPage({ type: "ready" });
}

function receive(message: z.infer<typeof Envelope>["clicksmith"]): void {
  switch (message.type) {
    case "page":
      document.documentElement.dataset.theme = message.theme;
      page.value = message;
      return;
    case "mark":
      return queueMark(message);
    case "focus-mark":
      showsHistory.value = false;
      openMark.value = message.id;
      return;
    case "flip":
      return flip(message.side);
    case "page-error":
      return queuePageError({ ...message.error, kind: "page" });
  }
}
