import { MatchPattern } from "wxt/utils/match-patterns";

/** Host names that no public site can have. */
export const LOCAL_PAGES = ["*://*.localhost/*", "*://127.0.0.1/*", "*://*.test/*", "*://*.local/*"];

export function isLocalPage(url: string): boolean {
  return LOCAL_PAGES.some((pattern) => new MatchPattern(pattern).includes(url));
}
