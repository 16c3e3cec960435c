import type { Node } from "@babel/types";
import { isCast } from "./jsx-scope.js";
import { nameOf, walkScript } from "./script.js";

/** These draw the component that they are given, and make no new one. */
const DRAWS = /^(?:h|createElement|create\w*App)$/;

export interface Alias {
  /** A variable or an export, which may be `default`. None if a wrapped component is kept in some other way. */
  name: string | undefined;
}

/** The other names that a script gives to the component `local`, as it is or wrapped, as in `memo(Card)`. */
export function aliasesIn(code: string, file: string, local: string): Alias[] {
  const aliases: Alias[] = [];
  walkScript(code, file, (node, ancestors) => {
    const id = node.type === "FunctionExpression" ? node.id : node;
    if (id?.type === "Identifier" && id.name === local) aliases.push(...aliasOf(node, ancestors));
    return undefined;
  });
  return aliases;
}

function aliasOf(read: Node, ancestors: Node[]): Alias[] {
  let [value, isWrapped] = [read, false];
  for (const outer of ancestors.toReversed()) {
    if (outer.type === "VariableDeclarator") return outer.init === value ? [{ name: nameOf(outer.id) }] : [];
    if (outer.type === "ExportDefaultDeclaration") return [{ name: "default" }];
    if (outer.type === "CallExpression" && outer.callee !== value) {
      if (DRAWS.test(nameOf(outer.callee) ?? "")) return [];
      isWrapped = true;
    } else if (!isCast(outer) && !isChoice(outer) && !(isWrapped && isChained(outer))) {
      const isDropped = outer.type === "ExpressionStatement";
      return isWrapped && !isDropped && !isRoute(outer, ancestors) ? [{ name: undefined }] : [];
    }
    value = outer;
  }
  return [];
}

function isChoice({ type }: Node): boolean {
  return type === "ConditionalExpression" || type === "LogicalExpression";
}

/** What follows the first call in `styled(Card).attrs(props)(style)`. */
function isChained({ type }: Node): boolean {
  return type === "CallExpression" || type === "MemberExpression" || type === "TaggedTemplateExpression";
}

/** A router draws its `component` as one page. */
function isRoute(holder: Node, ancestors: Node[]): boolean {
  if (holder.type === "ObjectProperty") return nameOf(holder.key)?.toLowerCase() === "component";
  const attribute = ancestors[ancestors.indexOf(holder) - 1];
  const name = attribute?.type === "JSXAttribute" ? attribute.name : undefined;
  return name?.type === "JSXIdentifier" && name.name.toLowerCase() === "component";
}
