// The asynchronous module hook, which Node runs in a thread of its own.
import type { LoadHook } from "node:module";
import { patchLoaded } from "./node/patches.js";

export const load: LoadHook = async (url, context, nextLoad) =>
  patchLoaded(url, await nextLoad(url, context));
