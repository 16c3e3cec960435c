import type { App } from "./shapes/mark.js";

/** Stands in a URL for the value of a parameter that looks like a credential. */
export const MASKED = "…";

/** A hash router's path, without its query, or empty. It is sent to pages as its own source text. */
export function hashRouteOf(hash: string): string {
  return /^#!?\/[^?]*/.exec(hash)?.[0] ?? "";
}

/** The page's route with its query, less the parameters whose values are masked. */
export function routeWithQuery({ url, route }: App): string {
  const parameters = /^[^#?]*\?([^#]+)/.exec(url)?.[1]?.split("&") ?? [];
  const query = parameters.filter((each) => !each.endsWith(`=${MASKED}`)).join("&");
  return query && !route.includes("?") ? route.replace(/#|$/, (end) => `?${query}${end}`) : route;
}
