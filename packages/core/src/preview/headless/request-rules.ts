// Which of a page's requests may go out. The page runs unreviewed code, against the user's real backend.
import type { IncomingHttpHeaders } from "node:http";

const READS = new Set(["GET", "HEAD", "OPTIONS"]);
/** These end a login, or replace its token, and many apps do them with a GET. */
const ENDS_LOGIN =
  /[/=](?:log[-_]?(?:out|off)|sign[-_]?out|(?:token[-_]?)?refresh(?:[-_]?token)?)(?:\.php|\.aspx?)?(?:$|[/?&#])/i;
/** What a dev server makes of a file in the project, which may lie in a folder such as `Logout`. */
const SOURCE_FILE =
  /^\/@(?:fs|id)\/|\.(?:[cm]?[jt]sx?|vue|svelte|astro|mdx?|p?css|s[ac]ss|less|styl|map|wasm|svg|png|jpe?g|webp|avif|woff2?)$/i;
const NEXT_TOOLS = /^\/__nextjs_original-stack-frames?$/;
const NEXT_HOT_RELOAD = /\/_next\/(?:webpack-)?hmr$/;

export function endsLogin(route: string): boolean {
  return ENDS_LOGIN.test(route);
}

/** Vite adds `?import` to a file of any other kind that a module imports. */
export function isSourceFile({ pathname, searchParams }: URL): boolean {
  return SOURCE_FILE.test(pathname) || (/\.\w+$/.test(pathname) && searchParams.get("import") === "");
}

export function isRead(method: string, { pathname }: URL): boolean {
  return READS.has(method) || NEXT_TOOLS.test(pathname);
}

/** GraphQL sends its reads as POST. A persisted query does not say what it is, so it counts as a write. */
export function isGraphqlRead(body: string): boolean {
  try {
    const operations: { query?: unknown }[] = [JSON.parse(body)].flat();
    return (
      operations.length > 0 &&
      operations.every(
        ({ query }) =>
          typeof query === "string" &&
          /^\s*(?:query|fragment|\{)[^]*\}\s*$/.test(query) &&
          !/\bmutation\b/.test(query),
      )
    );
  } catch {
    return false;
  }
}

/** Over plain HTTP to another machine the browser sends no `Sec-Fetch-Dest`, and a frame looks the same. */
export function isNavigation(headers: IncomingHttpHeaders): boolean {
  const destination = headers["sec-fetch-dest"];
  return destination ? destination === "document" : "upgrade-insecure-requests" in headers;
}

export function isHotReload({ pathname }: URL, headers: IncomingHttpHeaders): boolean {
  return headers["sec-websocket-protocol"] === "vite-hmr" || NEXT_HOT_RELOAD.test(pathname);
}
