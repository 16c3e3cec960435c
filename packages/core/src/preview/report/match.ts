import type { PageReading } from "@clicksmith/protocol";
import { diffArrays } from "diff";

/** Past this many edits, two lists of siblings have little in common, and are matched in order. */
const MAX_EDITS = 500;

type Matches = (number | undefined)[];
type Pair = [before: number, after: number];
/** What makes an element of one side equal to one of the other. */
type Key = (tree: Tree, index: number) => string;

interface Tree {
  page: PageReading;
  children: number[][];
  words: string[];
}

const byWords: Key = ({ page, words }, index) => `${page.nodes[index]?.tag} ${words[index]}`;
/** Two added lines would move every stamp below them, so a stamp counts only by its file. */
const byFile: Key = ({ page: { nodes } }, index) =>
  `${nodes[index]?.tag} ${nodes[index]?.stamp.replace(/:\d+:\d+$/, "")}`;
/** A wrapper has the words of what it wraps, and often its tag. */
const byLook: Key = (tree, index) => {
  const { nodes, styles } = tree.page;
  return JSON.stringify([
    byWords(tree, index),
    tree.children[index]?.length,
    styles[nodes[index]?.style ?? -1],
  ]);
};
const byWordsAlone: Key = ({ words }, index) => words[index] ?? "";

/** For each element of `next`, the same one in `old`, or undefined if it is new. */
export function matchNodes(old: PageReading, next: PageReading): Matches {
  const [from, to] = [treeOf(old), treeOf(next)];
  const matchesOf = (pairs: Pair[]): Matches => {
    const matches: Matches = next.nodes.map(() => undefined);
    for (const [before, after] of pairs) matches[after] = before;
    return matches;
  };

  /** Pairs what is equal by the first key, and what lies between by the others. */
  const align = (olds: number[], news: number[], [key, ...others]: Key[]): Pair[] => {
    if (!key || olds.length === 0 || news.length === 0) return [];
    const parts = diffArrays(
      olds.map((node) => key(from, node)),
      news.map((node) => key(to, node)),
      { maxEditLength: MAX_EDITS },
    );
    if (!parts) return align(olds, news, others);
    const pairs: Pair[] = [];
    let [at, nextAt, gap, nextGap] = [0, 0, 0, 0];
    for (const { added, removed, count } of parts) {
      if (!added && !removed) {
        pairs.push(...align(olds.slice(gap, at), news.slice(nextGap, nextAt), others));
        for (let step = 0; step < count; step++) pairs.push([olds[at + step] ?? 0, news[nextAt + step] ?? 0]);
        [gap, nextGap] = [at + count, nextAt + count];
      }
      if (!added) at += count;
      if (!removed) nextAt += count;
    }
    return [...pairs, ...align(olds.slice(gap), news.slice(nextGap), others)];
  };

  const pairs: Pair[] = [[0, 0]];
  for (const [before, after] of pairs)
    pairs.push(...align(from.children[before] ?? [], to.children[after] ?? [], [byWords, byFile]));
  const matches = matchesOf(pairs);
  if (!isMostlyLost(old, matches)) return matches;

  // A wrapper that is new, gone or renamed gives all below it another parent, but keeps the document's order.
  const belowRoot = ({ nodes }: PageReading): number[] => [...nodes.keys()].slice(1);
  const inOrder = align(belowRoot(old), belowRoot(next), [byLook, byWords, byFile, byWordsAlone]);
  const same = inOrder.filter(([before, after]) => byWords(from, before) === byWords(to, after));
  return same.length > old.nodes.length / 2 ? matchesOf([[0, 0], ...inOrder]) : matches;
}

export function isMostlyLost(old: PageReading, matches: Matches): boolean {
  return matches.filter((match) => match !== undefined).length < old.nodes.length / 10;
}

function treeOf(page: PageReading): Tree {
  const { nodes } = page;
  const children: number[][] = nodes.map(() => []);
  for (const [index, { parent }] of nodes.entries()) children[parent]?.push(index);
  // The start of all that an element says tells one row of a list from the next.
  const words = nodes.map(({ text }) => text);
  for (let index = nodes.length - 1; index >= 0; index--)
    words[index] = [words[index], ...(children[index] ?? []).map((child) => words[child])]
      .join("")
      .slice(0, 80);
  return { page, children, words };
}
