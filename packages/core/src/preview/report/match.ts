import type { PageNode, PageReading } from "@clicksmith/protocol";
import { diffArrays } from "diff";

/** Past this many edits, two lists of siblings have little in common, and are matched in order. */
const MAX_EDITS = 500;

/** Two added lines would move every stamp below them, so a stamp counts only by its file. */
const fileOf = ({ stamp }: PageNode): string => stamp.replace(/:\d+:\d+$/, "");

/** For each element of `next`, the same one in `old`, or undefined if it is new. */
export function matchNodes(old: PageReading, next: PageReading): (number | undefined)[] {
  const [from, to] = [treeOf(old), treeOf(next)];
  const matches: (number | undefined)[] = next.nodes.map(() => undefined);
  const pairs: [number, number][] = [[0, 0]];

  /** Pairs what is equal by tag and words, and what lies between by tag and file. */
  const align = (olds: number[], news: number[], level: number): void => {
    const [oldKeys, newKeys] = [from.keys[level], to.keys[level]];
    if (!oldKeys || !newKeys || olds.length === 0 || news.length === 0) return;
    const parts = diffArrays(
      olds.map((node) => oldKeys[node]),
      news.map((node) => newKeys[node]),
      { maxEditLength: MAX_EDITS },
    );
    if (!parts) return align(olds, news, level + 1);
    let [at, nextAt, gap, nextGap] = [0, 0, 0, 0];
    for (const { added, removed, count } of parts) {
      if (!added && !removed) {
        align(olds.slice(gap, at), news.slice(nextGap, nextAt), level + 1);
        for (let step = 0; step < count; step++) pairs.push([olds[at + step] ?? 0, news[nextAt + step] ?? 0]);
        [gap, nextGap] = [at + count, nextAt + count];
      }
      if (!added) at += count;
      if (!removed) nextAt += count;
    }
    align(olds.slice(gap), news.slice(nextGap), level + 1);
  };

  for (const [before, after] of pairs) {
    matches[after] = before;
    align(from.children[before] ?? [], to.children[after] ?? [], 0);
  }
  return matches;
}

function treeOf({ nodes }: PageReading): { children: number[][]; keys: string[][] } {
  const children: number[][] = nodes.map(() => []);
  for (const [index, { parent }] of nodes.entries()) children[parent]?.push(index);
  // The start of all that an element says tells one row of a list from the next.
  const words = nodes.map(({ text }) => text);
  for (let index = nodes.length - 1; index >= 0; index--)
    words[index] = [words[index], ...(children[index] ?? []).map((child) => words[child])]
      .join("")
      .slice(0, 80);
  return {
    children,
    keys: [
      nodes.map((node, index) => `${node.tag} ${words[index]}`),
      nodes.map((node) => `${node.tag} ${fileOf(node)}`),
    ],
  };
}
