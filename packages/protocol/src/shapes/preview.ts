import * as z from "zod";
import { Id } from "./common.js";

/** How a run is shown: by hot reload in the app's own dev server, or by a second, confined one. */
export const PreviewKind = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("tab") }),
  z.object({ kind: z.literal("server"), url: z.string(), reason: z.string() }),
]);
export type PreviewKind = z.infer<typeof PreviewKind>;

export const Preview = z.intersection(PreviewKind, z.object({ runId: Id, turn: z.int().positive() }));
export type Preview = z.infer<typeof Preview>;
