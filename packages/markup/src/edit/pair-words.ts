/** For each new word, the index of the old one that it is or that it replaces. An added word has none. */
export function pairWords(old: string[], next: string[]): (number | undefined)[] {
  // How many words the two have in common, in order, from each pair of places on.
  const width = next.length + 1;
  const table = new Uint16Array((old.length + 1) * width);
  const common = (i: number, j: number): number => table[i * width + j] ?? 0;
  for (let i = old.length - 1; i >= 0; i--)
    for (let j = next.length - 1; j >= 0; j--)
      table[i * width + j] =
        old[i] === next[j] ? common(i + 1, j + 1) + 1 : Math.max(common(i + 1, j), common(i, j + 1));

  const pairs: (number | undefined)[] = [];
  for (let i = 0; pairs.length < next.length; ) {
    const j = pairs.length;
    if (i < old.length && (old[i] === next[j] || common(i + 1, j + 1) === common(i, j))) pairs.push(i++);
    else if (i < old.length && common(i + 1, j) === common(i, j)) i++;
    else pairs.push(undefined);
  }
  return pairs;
}
