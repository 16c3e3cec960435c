import type { Edit } from "@clicksmith/markup/edit";
import type { Element } from "@clicksmith/protocol";
import { refuse } from "./refuse.js";
import { parseStyle } from "./style/parse-style.js";

/** One line of the prompt. */
export interface Request {
  line: string;
  mark: Element;
  edit: Edit;
}

const FORMS =
  "`text #1 Start free trial`, `class #1 +px-6 -px-4`, `style #1 padding=12px`, `attr #2 href=/pricing` or `remove #3`";

export function parseRequests(prompt: string, marks: Element[]): Request[] {
  return prompt
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => {
      const [, verb = "", id, rest = ""] = /^(\w+)\s+#(\d+)(?:\s+([^]*))?$/.exec(line) ?? [];
      const mark = marks.find((candidate) => candidate.id === Number(id));
      const edit = parseEdit(verb.toLowerCase(), rest, mark?.el);
      if (!edit) {
        refuse(
          `\`${line.slice(0, 80)}\` is not an edit. direct takes one a line, such as ${FORMS}. For anything else, choose an agent.`,
        );
      }
      if (mark) return { line, mark, edit };
      const known = marks.map((other) => `#${other.id}`).join(", ");
      return refuse(
        `There is no mark #${id}. ${known ? `The marks are ${known}.` : "Mark an element, or pass --at file:line."}`,
      );
    });
}

function parseEdit(verb: string, rest: string, shown: Element["el"] | undefined): Edit | undefined {
  if (verb === "remove") return rest ? undefined : { kind: "remove" };
  if (!rest) return undefined;
  if (verb === "text") return { kind: "text", text: rest, shown: shown?.text };
  if (verb === "style") return parseStyle(rest);
  if (verb === "class") {
    const words = rest.split(/\s+/);
    if (!words.every((word) => /^[+-]./.test(word))) return undefined;
    const signed = (sign: string): string[] =>
      words.flatMap((word) => (word[0] === sign ? [word.slice(1)] : []));
    return { kind: "class", add: signed("+"), remove: signed("-"), shown: shown?.attrs?.class };
  }
  const [, name, , quoted, value = quoted] =
    /^([^\s=]+)(?:\s*=\s*(?:(["'])((?:(?!\2)[^])*)\2|([^]*)))?$/.exec(rest) ?? [];
  if (verb !== "attr" || !name) return undefined;
  return { kind: "attr", name, value, shown: new Map(Object.entries(shown?.attrs ?? {})).get(name) };
}
