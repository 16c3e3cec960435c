export interface Position {
  /** From 1 */
  line: number;
  /** From 0. A byte-order mark takes no column, since some tools drop it. */
  column: number;
}

/** Gives positions for offsets that never fall, in one pass over the code. */
export function createLineCounter(code: string): (offset: number) => Position {
  let line = 1;
  let lineStart = code.startsWith("\uFEFF") ? 1 : 0;
  let nextLine = lineAfter(code, 0);
  return (offset) => {
    while (nextLine !== undefined && nextLine <= offset) {
      line++;
      lineStart = nextLine;
      nextLine = lineAfter(code, lineStart);
    }
    return { line, column: offset - lineStart };
  };
}

/** Where the next line begins, if there is one. As in editors, a lone CR ends a line too. */
export function lineAfter(code: string, offset: number): number | undefined {
  const lineBreak = /\r\n?|\n/g;
  lineBreak.lastIndex = offset;
  return lineBreak.test(code) ? lineBreak.lastIndex : undefined;
}
