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
  let nextBreak = code.indexOf("\n");
  return (offset) => {
    while (nextBreak !== -1 && nextBreak < offset) {
      line++;
      lineStart = nextBreak + 1;
      nextBreak = code.indexOf("\n", lineStart);
    }
    return { line, column: offset - lineStart };
  };
}
