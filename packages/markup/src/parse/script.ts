import { type ParserPlugin, parse } from "@babel/parser";
import type { Node } from "@babel/types";

/** Calls `enter` for each node, parents first, and what it returns once the node's children are done. */
export function walkScript(
  code: string,
  file: string,
  enter: (node: Node, ancestors: Node[]) => (() => void) | undefined,
): void {
  const plugins: ParserPlugin[] = ["decorators-legacy"];
  if (/\.m?tsx?$/i.test(file)) plugins.push("typescript");
  // There `<T>value` is a cast.
  if (!/\.m?ts$/i.test(file)) plugins.push("jsx");
  const ancestors: Node[] = [];

  function visit(node: Node): void {
    const leave = enter(node, ancestors);
    ancestors.push(node);
    for (const value of Object.values(node) as unknown[]) {
      if (Array.isArray(value)) {
        for (const item of value) if (isNode(item)) visit(item);
      } else if (isNode(value)) visit(value);
    }
    ancestors.pop();
    leave?.();
  }

  // Recovery passes over what is wrong but readable, such as a name declared twice.
  visit(parse(code, { sourceType: "module", plugins, attachComment: false, errorRecovery: true }).program);
}

/** `b` for `b` and for `a.b`. */
export function nameOf(node: Node): string | undefined {
  const last =
    node.type === "MemberExpression" || node.type === "OptionalMemberExpression" ? node.property : node;
  return last.type === "Identifier" ? last.name : undefined;
}

function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && "type" in value;
}
