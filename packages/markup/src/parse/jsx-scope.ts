// What the code around a JSX element says about it.
import type { JSXElement, Node } from "@babel/types";
import { nameOf } from "./script.js";

const FUNCTION = /^(?:(?:Arrow)?Function(?:Declaration|Expression)|ObjectMethod)$/;
const LOOP = /^(?:For(?:Of|In)?|While)Statement$/;
const LOOP_METHOD = /^(?:map|flatMap|forEach|from|reduce|times)$/;
/** Callbacks that a table or a list calls for each row. */
const ROW_CALLBACK = /^(?:cell|Cell|render(?:Cell|Item|Row|Option)|(?:cell|row|item)Renderer|itemContent)$/;
const COLUMN = /TableCol(?:umn)?$|^Datagrid$/;
const HOOK = /^use[A-Z]/;

/** The nearest function or class with a component's name, and its index among the ancestors. */
export function componentOf(ancestors: Node[]): { name: string; index: number } | undefined {
  for (let index = ancestors.length - 1; index >= 0; index--) {
    const node = ancestors[index] as Node;
    if (!FUNCTION.test(node.type) && node.type !== "ClassDeclaration") continue;
    const holder = ancestors.slice(0, index).findLast((outer, at) => !wraps(outer, ancestors[at + 1]));
    const names = [holder?.type === "VariableDeclarator" ? holder : node, node].map(declaredName);
    const name = names.find((each) => each && /^[A-Z]/.test(each));
    if (name) return { name, index };
    if (holder?.type === "ExportDefaultDeclaration") return { name: names[0] ?? "default", index };
  }
  return undefined;
}

export function isReturnedByComponent(ancestors: Node[]): boolean {
  const parentType = ancestors.at(-1)?.type;
  if (parentType !== "ReturnStatement" && parentType !== "ArrowFunctionExpression") return false;
  return componentOf(ancestors)?.index === ancestors.findLastIndex(({ type }) => FUNCTION.test(type));
}

export function variableOf(ancestors: Node[]): string | undefined {
  const inComponent = ancestors.slice((componentOf(ancestors)?.index ?? -1) + 1);
  const holder = inComponent.findLast(({ type }) =>
    /^(?:VariableDeclarator|FunctionDeclaration)$/.test(type),
  );
  return holder && declaredName(holder);
}

export function isInLoop(ancestors: Node[]): boolean {
  return ancestors.some((node, index) => {
    if (node.type === "JSXElement") return isColumn(node);
    if (!FUNCTION.test(node.type)) return LOOP.test(node.type);
    const [outer, holder] = [
      ancestors[index - 2],
      node.type === "ObjectMethod" ? node : ancestors[index - 1],
    ];
    if (holder && "callee" in holder) return LOOP_METHOD.test(nameOf(holder.callee) ?? "");
    if (holder && "key" in holder) return isRowCallback(nameOf(holder.key));
    return (
      outer?.type === "JSXAttribute" &&
      outer.name.type === "JSXIdentifier" &&
      ROW_CALLBACK.test(outer.name.name)
    );
  });
}

/** A table draws such a tag's children once for each row. */
function isColumn({ openingElement: { name } }: JSXElement): boolean {
  const parts = name.type === "JSXMemberExpression" ? [name.object, name.property] : [name];
  return COLUMN.test(parts.map((part) => (part.type === "JSXIdentifier" ? part.name : "")).join(""));
}

function declaredName(node: Node): string | undefined {
  return "id" in node && node.id?.type === "Identifier" ? node.id.name : undefined;
}

/** As `memo` or `connect(toProps)` does. A loop, a hook or a call on the spot gives the function's result instead. */
function wraps(outer: Node, inner: Node | undefined): boolean {
  if (outer.type !== "CallExpression") return isCast(outer);
  const name = nameOf(outer.callee) ?? "";
  return outer.callee !== inner && !LOOP_METHOD.test(name) && !HOOK.test(name);
}

export function isCast({ type }: Node): boolean {
  return /^TS(?:As|Satisfies|NonNull|Instantiation)Expression$/.test(type);
}

/** As a key, `render` is a column's. As a prop it is usually called once, by a form's field. */
function isRowCallback(key = ""): boolean {
  return key === "render" || ROW_CALLBACK.test(key);
}
