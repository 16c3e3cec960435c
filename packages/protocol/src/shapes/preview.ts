import * as z from "zod";
import { Id } from "./common.js";
import { Kept } from "./run.js";

/** How a run is shown: by hot reload in the app's own dev server, or by a second, confined one. */
export const PreviewKind = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("tab") }),
  z.object({ kind: z.literal("server"), url: z.string(), reason: z.string() }),
]);
export type PreviewKind = z.infer<typeof PreviewKind>;

export const PreviewError = z.object({
  kind: z.enum(["build", "page", "request"]),
  message: z.string(),
  stack: z.string().optional(),
  file: z.string().optional(),
  line: z.int().optional(),
  alsoBefore: z.boolean().optional().describe("It happens with the user's own files too"),
});
export type PreviewError = z.infer<typeof PreviewError>;

export const ReportedError = PreviewError.extend({
  isOver: z.boolean().optional().describe("Takes back a failed request that now succeeds"),
});
export type ReportedError = z.infer<typeof ReportedError>;

export const Preview = z.intersection(
  PreviewKind,
  z.object({
    runId: Id,
    turn: z.int().positive(),
    ...Kept.shape,
    revision: z.string().describe("Changes whenever what is shown does"),
    errors: z.array(PreviewError),
    caveat: z.string().optional().describe("What of the run it cannot show, as a sentence"),
  }),
);
export type Preview = z.infer<typeof Preview>;

/** A dev server, by the process that listens and its port. */
export const ServerAddress = z.object({ pid: z.int().positive(), port: z.int().positive() });

/** What a dev server needs to show a preview. */
export const PreviewSource = z.object({
  revision: z.string(),
  files: z
    .array(z.object({ path: z.string(), content: z.string().nullable().describe("Base64; null if deleted") }))
    .describe("What differs from the main tree; empty when a second server shows the run"),
  server: z
    .object({
      url: z.string(),
      root: z.string().describe("Its sandbox"),
      newFiles: z.array(z.string()).describe("What its sandbox has and the main tree has not"),
      replaces: ServerAddress.describe("The dev server that hands its requests over"),
    })
    .optional(),
});
export type PreviewSource = z.infer<typeof PreviewSource>;

/** What the app's dev server is to do about the second one. */
export const HandoverStep = z.object({
  url: z.string(),
  root: z.string().describe("The second server's sandbox"),
  action: z
    .enum(["prepare", "offer", "serve", "linger"])
    .describe(
      "`prepare`: serve the tabs yourself, and get ready. `offer`: hand them over if that takes no reload. `serve`: hand them over. `linger`: take them back if that takes no reload",
    ),
  revision: z.string().optional().describe("Names the run's files that it holds, or is about to get"),
  writes: z.int().describe("How often its files have changed"),
  written: z.array(z.string()).describe("The paths of the last change"),
});
export type HandoverStep = z.infer<typeof HandoverStep>;

/** The dev server whose pages show previews. */
export const AppServer = ServerAddress.extend({
  url: z.url({ protocol: /^https?$/ }),
  browserUrl: z.string().optional().describe("`url` with `forwardedPorts` applied"),
  framework: z.enum(["vite", "next"]).optional(),
  hotPreviews: z.boolean().describe("Whether it can serve a run's files without running them itself"),
  whyNotHot: z.string().optional().describe("Why it cannot, as a sentence"),
  diskReaders: z
    .array(z.object({ name: z.string(), onlyLists: z.boolean(), tool: z.literal("PostCSS").optional() }))
    .optional()
    .describe("Vite and PostCSS plugins that may read the project's files for themselves, or only list them"),
  watches: z.boolean().optional().describe("Whether it shows a saved file with no restart"),
  secondServer: z.enum(["auto", "on-demand", "off"]).optional().describe("When a second server may start"),
  configFiles: z.array(z.string()).describe("Absolute paths of the files that its config loads"),
  launch: z
    .object({
      command: z.string(),
      args: z.array(z.string()),
      cwd: z.string(),
      env: z.record(z.string(), z.string()),
      tls: z.boolean(),
      readable: z.array(z.string()).optional().describe("What it loads from outside its sandbox"),
      needs: z
        .array(z.string())
        .optional()
        .describe("Files that it reads and git may not have, such as its key"),
    })
    .describe("Starts this server alone, on the port in `CLICKSMITH_PREVIEW_PORT`"),
  companionPort: z.int().optional().describe("The port of a Vite from which its pages load modules"),
  install: z.array(z.string()).optional().describe("The command that installs the project's dependencies"),
});
export type AppServer = z.infer<typeof AppServer>;
