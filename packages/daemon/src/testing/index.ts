export {
  createDaemonTestContext,
  type DaemonTestContext,
  type DaemonTestOptions,
  type TestDaemon,
} from "./context.js";
export { createRepository, type Files, type Repository, type RepositoryOptions } from "./repository.js";
export { scriptedProviders } from "./scripted/providers.js";
export type { Action, Branch, Script } from "./scripted/script.js";
export { replyOf } from "./timeline.js";
