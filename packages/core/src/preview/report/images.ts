import type { PageReading } from "@clicksmith/protocol";

/** Follows the name of a style, for the hashes of the images that its value names. */
export const IMAGE_SUFFIX = " file";
const CSS_URL = /url\("([^"]*)"\)/g;

/** An image may change and keep its address, or the reverse. `hashes` are of the images that the page has loaded. */
export function addImageHashes({ nodes, styles }: PageReading, hashes: ReadonlyMap<string, string>): void {
  const hashOf = (url: string): string => hashes.get(url.split("#", 1).join()) ?? "";
  for (const { attrs } of nodes) {
    if (attrs.image !== undefined) attrs.image = hashOf(attrs.image);
    if (attrs.src) attrs.src = steadyUrl(attrs.src);
  }
  for (const style of styles) {
    for (const [name, value] of Object.entries(style)) {
      if (!value.includes('url("')) continue;
      style[name + IMAGE_SUFFIX] = [...value.matchAll(CSS_URL)].map(([, url = ""]) => hashOf(url)).join("");
      style[name] = value.replace(CSS_URL, (_, url: string) => `url("${steadyUrl(url)}")`);
    }
  }
}

/** A dev server dates the address of a file that has changed, a blob's is new on each load, and ids are generated. */
function steadyUrl(url: string): string {
  return url.replace(/[?&]t=\d+|(?<=^blob:|^#).*/, "");
}
