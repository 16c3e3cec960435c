import { Image, LIMITS, RecentError } from "@clicksmith/protocol";
import * as z from "zod";
import { host } from "../browser/host.js";
import { keepPageTold, page, pageLoads, pageWindow, tellPage } from "../browser/page-channel.js";
import { connection } from "../daemon/connection.js";
import { openMark } from "../state/marks.js";
import { toggleOutlines } from "../state/outlines.js";
import { receiveOverview } from "../state/overview.js";
import { recentErrors } from "../state/page-errors.js";
import { flip } from "../state/preview.js";
import { caretRequest, editText, tune } from "../state/tune/enter.js";
import { tunedMark } from "../state/tune/tuned.js";
import { flippable, showVariant } from "../state/variants.js";
import { showsHistory } from "../state/view.js";
import { noteKeyForEarlyText, takeEarlyText } from "./early-text.js";
import { queuePageError } from "./errors.js";
import { receiveInspection } from "./inspection.js";
import { expectMarks, queueMark } from "./pending-marks.js";

const PING_MS = 1000;

const Cut = z.string().overwrite((text) => text.slice(0, 4000));

const Envelope = z.object({
  clicksmith: z.discriminatedUnion("type", [
    z.object({
      type: z.literal("page"),
      theme: z.enum(["light", "dark"]),
      open: z.boolean(),
      picking: z.boolean(),
      narrow: z.boolean().optional(),
    }),
    z.object({ type: z.literal("mark"), offer: z.string().max(200), app: z.unknown(), element: z.unknown() }),
    z.object({
      type: z.literal("marking"),
      count: z.int().min(0).max(LIMITS.marksPerSession),
      at: z.number().optional(),
    }),
    z.object({ type: z.literal("typed"), text: Cut }),
    z.object({
      type: z.literal("overview"),
      request: z.int(),
      image: Image.extend({
        data: z.base64().max(LIMITS.requestBytes / 4),
        marks: z.array(z.int()),
      }).optional(),
    }),
    z.object({
      type: z.literal("recent-errors"),
      errors: z.array(RecentError.extend({ at: z.number() })).max(20),
    }),
    z.object({ type: z.literal("hello") }),
    z.object({ type: z.literal("toggle-changes") }),
    z.object({ type: z.literal("focus-mark"), id: z.int() }),
    z.object({ type: z.literal("flip"), side: z.enum(["before", "after"]) }),
    z.object({ type: z.literal("variant"), index: z.int().min(0) }),
    z.object({ type: z.literal("inspected"), id: z.int(), inspection: z.unknown().optional() }),
    z.object({ type: z.literal("edit-text"), id: z.int() }),
    z.object({ type: z.literal("caret"), at: z.int().min(0) }),
    z.object({
      type: z.literal("page-error"),
      error: z.object({
        message: Cut,
        stack: Cut.optional(),
        file: Cut.optional(),
        line: z.int().optional(),
        alsoBefore: z.boolean().optional(),
      }),
    }),
  ]),
});

/** Handles the picker's messages. Any script in the page can forge them, so none submits, answers or applies. */
export function listenToPage(): void {
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== pageWindow() || origin !== host.appOrigin) return;
    const envelope = Envelope.safeParse(data);
    if (envelope.success) receive(envelope.data.clicksmith);
  });
  addEventListener("keydown", noteKeyForEarlyText, { capture: true });
  tellPage({ type: "ready" });
  keepPageTold(() => (connection.value === "connecting" ? undefined : { type: "focusable" }));
  if (host.isWindow) setInterval(() => tellPage({ type: "ping" }), PING_MS);
}

function receive(message: z.infer<typeof Envelope>["clicksmith"]): void {
  switch (message.type) {
    case "page":
      document.documentElement.dataset.theme = message.theme;
      page.value = message;
      return;
    case "mark":
      return queueMark(message);
    case "marking":
      return expectMarks(message.count, message.at);
    case "typed":
      return takeEarlyText(message.text);
    case "overview":
      return receiveOverview(message.request, message.image);
    case "recent-errors":
      recentErrors.value = message.errors;
      return;
    case "hello":
      tellPage({ type: "ready" });
      // Whatever the page's earlier load was describing is lost.
      expectMarks(0);
      recentErrors.value = [];
      pageLoads.value++;
      return;
    case "focus-mark":
      showsHistory.value = false;
      openMark.value = message.id;
      if (tunedMark.value) void tune(message.id);
      return;
    case "variant": {
      const variant = flippable.value[message.index];
      return variant && showVariant(variant);
    }
    case "inspected":
      return receiveInspection(message.id, message.inspection);
    case "edit-text":
      return void editText(message.id);
    case "caret":
      caretRequest.value = { at: message.at };
      return;
    case "toggle-changes":
      return toggleOutlines();
    case "flip":
      return flip(message.side);
    case "page-error":
      return queuePageError({ ...message.error, kind: "page" });
  }
}
