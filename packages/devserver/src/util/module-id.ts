/** Queries that ask for a part of a file, or for something about it. */
const DERIVED = ["vue", "svelte", "astro", "html-proxy", "raw", "url", "worker", "sharedworker"];

export function splitId(id: string): { file: string; query: URLSearchParams } {
  const [file = "", query] = id.split("?", 2);
  return { file, query: new URLSearchParams(query) };
}

/** Whether a module with this query starts from its file's own text. */
export function isWholeFile(query: URLSearchParams): boolean {
  return !DERIVED.some((name) => query.has(name));
}
