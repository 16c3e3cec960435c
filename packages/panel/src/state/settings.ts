import { stored } from "./stored.js";

export type ApplyAs = "commit" | "branch" | "files";

export const chosenProvider = stored<string | undefined>("provider", "project", undefined);
/** By provider. */
export const chosenModels = stored<Record<string, string>>("models", "project", {});
export const includeUncommitted = stored("includeUncommitted", "project", false);
export const applyAs = stored<ApplyAs | undefined>("applyAs", "project", undefined);
export const allowsPreview = stored("allowsPreview", "project", false);
