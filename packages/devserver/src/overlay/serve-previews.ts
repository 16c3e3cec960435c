import type { PreviewSource } from "@clicksmith/protocol";
import type { Plugin, ViteDevServer } from "vite";
import type { DaemonLink } from "../link/daemon-link.js";
import type { ChangedAsset } from "../page/boot.js";
import { onBuildError } from "./build-errors.js";
import { guardFirstLoads } from "./first-loads.js";
import { HotUpdates } from "./hot-updates.js";
import { previewModules } from "./modules.js";
import type { Overlay } from "./overlay.js";
import { previewStaticFiles, staticUrlOf } from "./static-files.js";
import { previewStylesheets } from "./stylesheets.js";
import { TempFolder } from "./temp-folder.js";

export type ShowFiles = (
  server: ViteDevServer,
  link: DaemonLink,
) => (files: PreviewSource["files"]) => ChangedAsset[];

/** Serves a run's files to the browser in place of the project's. None of them runs in this process. */
export function servePreviews(overlay: Overlay): { plugins: Plugin[]; showFiles: ShowFiles } {
  const temp = new TempFolder();
  const updates = new HotUpdates(overlay);

  const showFiles: ShowFiles = (server, link) => {
    onBuildError(server, ({ message, file, line }) => {
      updates.retryOnNextFlip(file);
      link.report({ kind: "build", message, file: overlay.pathInRepo(file), line });
    });
    // The daemon merges the user's edit into the preview.
    server.watcher.on("all", (_event, file) => {
      if (overlay.get(file) !== undefined) void link.refresh();
    });
    return (files) => {
      const changes = overlay.replace(files);
      updates.send(server, changes);
      return changes.flatMap(({ file, exists }) => {
        const pathname = staticUrlOf(server, file);
        return pathname ? [{ pathname, isEdited: exists.every(Boolean) }] : [];
      });
    };
  };

  const plugins = [
    temp.plugin,
    guardFirstLoads(overlay),
    previewModules(overlay),
    previewStaticFiles(overlay),
    previewStylesheets(overlay, temp),
    updates.plugin,
    updates.vuePlugin,
  ];
  return { plugins, showFiles };
}
