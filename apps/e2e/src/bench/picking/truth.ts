// The right answers, found with no parser, stamp, stack or source map. A regular expression numbers every
// opening tag in the app's source text, and the number travels to the page as an attribute.
import fs from "node:fs";
import path from "node:path";
import { git } from "../../support/fixture-app.js";

export interface Tag {
  name: string;
  file: string;
  line: number;
}

/** Not after a word, where `<` opens a type's arguments. */
const OPENING_TAG = /(?<![\w$])<(?!(?:script|style|template)\b)([A-Za-z][\w.-]*)(?=[\s/>]|$)/g;

/** Writes `data-at-<index>` into each tag, and gives the tags by that index. */
export function numberTags(root: string): Tag[] {
  const tags: Tag[] = [];
  for (const file of git(root, "ls-files").split("\n")) {
    if (!/\.(?:[jt]sx?|vue|svelte|html)$/.test(file)) continue;
    const lines = fs.readFileSync(path.join(root, file), "utf8").split("\n");
    const numbered = lines.map((text, index) =>
      text.replace(
        OPENING_TAG,
        (tag, name: string) => `${tag} data-at-${tags.push({ name, file, line: index + 1 }) - 1}=""`,
      ),
    );
    fs.writeFileSync(path.join(root, file), numbered.join("\n"));
  }
  return tags;
}

/** Runs in the page. An element's own tag, else the tag that the user wrote for the component that draws it. */
export function tagOf(element: Element, tags: Tag[]): Tag | undefined {
  type Fiber = { _debugOwner?: Fiber; memoizedProps?: object };
  const among = (names: string[]): Tag[] =>
    names.flatMap((name) => tags[Number(/^data-at-(\d+)$/.exec(name)?.[1])] ?? []);
  const own = among(element.getAttributeNames()).find(({ name }) => name === element.localName);
  if (own) return own;

  const given = (fiber?: Fiber): Tag[] => among(Object.keys(fiber?.memoizedProps ?? {}));
  let fiber: Fiber | undefined = Object.entries(element).find(([key]) =>
    key.startsWith("__reactFiber$"),
  )?.[1];
  for (; fiber; fiber = fiber._debugOwner) {
    // A number that its owner has too was only handed down.
    const handedDown = given(fiber._debugOwner);
    const written = given(fiber).find((tag) => !handedDown.includes(tag));
    if (written) return written;
  }
  return among(element.getAttributeNames())[0];
}
