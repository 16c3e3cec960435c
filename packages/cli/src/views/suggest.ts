import { table } from "../terminal/layout.js";
import { cyan, dim, type Text } from "../terminal/text.js";

/** A command line without its `clicksmith`, and what it is for. */
type Step = [words: string, purpose: string];

/** What the user may do next, ready to copy. */
export function suggest(...steps: (Step | false)[]): Text {
  return table(
    steps
      .filter((step) => step !== false)
      .map(([words, purpose]) => [["  ", cyan(`clicksmith ${words}`)], dim(purpose)]),
  );
}
