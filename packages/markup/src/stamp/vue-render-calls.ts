import type { CallExpression } from "@babel/types";
import { createLineCounter } from "../lines.js";
import { spanOf } from "../parse/jsx-values.js";
import { languageOf } from "../parse/parse-source.js";
import { walkScript } from "../parse/script.js";
import { scriptsIn } from "../parse/vue.js";
import type { Insertion } from "./insertion.js";

const CHILDREN = /^(?:StringLiteral|TemplateLiteral|ArrayExpression|ArrowFunctionExpression)$/;

/** Adds `ref_key` to the props of each call of Vue's `h()`. */
export function stampRenderCalls(code: string, file: string): Insertion[] {
  const isSfc = languageOf(file) === "vue";
  const calls: CallExpression[] = [];
  let [isImported, isOther] = [false, false];
  for (const script of isSfc ? scriptsIn(code.replace(/^\uFEFF/, " ")) : [{ code, file }]) {
    walkScript(script.code, script.file, (node, ancestors) => {
      if (node.type !== "Identifier" || node.name !== "h") return undefined;
      const [outer, parent] = ancestors.slice(-2);
      if (parent?.type === "CallExpression" && parent.callee === node) calls.push(parent);
      else if (outer?.type === "ImportDeclaration" && outer.source.value === "vue") isImported = true;
      // Any other mention may declare an `h` that is not Vue's.
      else if (parent?.type !== "MemberExpression") isOther = true;
      return undefined;
    });
  }
  // A single-file component may get `h` by an automatic import.
  if (isOther || !(isImported || isSfc)) return [];
  const positionOf = createLineCounter(code);
  return calls
    .sort((a, b) => spanOf(a).start - spanOf(b).start)
    .flatMap((call) => {
      const { line, column } = positionOf(spanOf(call).start);
      return addProp(call, `ref_key: ${JSON.stringify(`${file}:${line}:${column}`)}`);
    });
}

function addProp({ arguments: args }: CallExpression, prop: string): Insertion[] {
  const [type, props, children] = args;
  if (!type || args.some((each) => each.type === "SpreadElement" || each.extra?.parenthesized)) return [];
  if (!props || (!children && CHILDREN.test(props.type)))
    return [{ at: spanOf(type).end, text: `, { ${prop} }` }];
  const { start, end } = spanOf(props);
  if (props.type === "ObjectExpression") return [{ at: start + 1, text: ` ${prop},` }];
  // Alone, a variable may hold the children.
  return children
    ? [
        { at: start, text: `{ ${prop}, ...(` },
        { at: end, text: ") }" },
      ]
    : [];
}
