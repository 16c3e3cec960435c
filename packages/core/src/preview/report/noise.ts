import type { PageReading } from "@clicksmith/protocol";
import { findDifferences, type PageDifference } from "./differences.js";
import { matchNodes } from "./match.js";

/** Enough to tell whether most of a list's rows differ. */
const MAX_ROWS = 50;

/** Leaves out what also differs between two loads of the user's own files, such as a time or a random order. */
export function withoutNoise(
  found: PageDifference[],
  first: PageReading,
  second: PageReading,
): PageDifference[] {
  const { nodes } = first;
  const nodeOf = ({ what, before }: PageDifference): number =>
    what === "removed" ? (nodes[before]?.parent ?? 0) : before;
  const kindOf = ({ what }: PageDifference): string =>
    what === "added" || what === "removed" ? "children" : what;
  const lineOf = (each: PageDifference): string =>
    `${nodes[nodeOf(each)]?.stamp || nodeOf(each)} ${kindOf(each)}`;

  const noise = findDifferences(first, second);
  const noisyLines = new Set(noise.map(lineOf));
  const noisyNodes = new Set(noise.map((each) => `${nodeOf(each)} ${kindOf(each)}`));
  const noisyValues = new Set(noise.flatMap((each) => valuesOf(each).map((value) => lineOf(each) + value)));
  const kept = new Set(matchNodes(first, second));
  const lists = new Lists(first);

  const isNoise = (each: PageDifference): boolean => {
    if (!noisyLines.has(lineOf(each))) return false;
    const isNoisy = (node: number): boolean => noisyNodes.has(`${node} ${kindOf(each)}`) || !kept.has(node);
    if (isNoisy(nodeOf(each))) return true;
    // A random value may be the same twice in one row. Then its line shows such values elsewhere, or most rows differ.
    if (valuesOf(each).some((value) => noisyValues.has(lineOf(each) + value))) return true;
    return lists.around(nodeOf(each)).some(({ list, peers }) => {
      const count = peers.filter(isNoisy).length;
      return noisyNodes.has(`${list} children`) || (count > 1 && count >= (peers.length - 1) / 2);
    });
  };
  return found.filter((each) => !isNoise(each) && !(each.what === "size" && noise.length > 0));
}

/** Texts that differ only in their numbers count as one value. */
function valuesOf({ what, from, to }: PageDifference): string[] {
  return [from, to].filter(Boolean).map((value) => (what === "text" ? value.replace(/\d+/g, "0") : value));
}

/** The lists of a page, whose rows are siblings from one line. */
class Lists {
  readonly #nodes: PageReading["nodes"];
  /** An element's children, by `<index> <stamp>`. */
  readonly #rows = new Map<string, number[]>();

  constructor({ nodes }: PageReading) {
    this.#nodes = nodes;
    for (const [index, { parent, stamp }] of nodes.entries()) {
      const key = `${parent} ${stamp}`;
      this.#rows.set(key, this.#rows.get(key) ?? []);
      this.#rows.get(key)?.push(index);
    }
  }

  /** Each list that holds an element, and what stands at that element's place in each of its rows. */
  around(index: number): { list: number; peers: number[] }[] {
    const lists: { list: number; peers: number[] }[] = [];
    let placeIn = (row: number): number | undefined => row;
    for (let at = index, node = this.#nodes[at]; node; at = node.parent, node = this.#nodes[at]) {
      const { parent, stamp } = node;
      const rows = this.#rows.get(`${parent} ${stamp}`) ?? [];
      const [inner, position] = [placeIn, rows.indexOf(at)];
      if (rows.length > 1)
        lists.push({ list: parent, peers: rows.slice(0, MAX_ROWS).flatMap((row) => inner(row) ?? []) });
      placeIn = (outer) => {
        const row = this.#rows.get(`${outer} ${stamp}`)?.[position];
        return row === undefined ? undefined : inner(row);
      };
    }
    return lists;
  }
}
