import type { HttpOperationName, Input, Operations, Output } from "@clicksmith/protocol";
import { routes } from "@clicksmith/protocol/routes";
import { pathFields } from "./route.js";

/** A method for each HTTP operation. It takes the path's fields in order, then the other fields as an object. */
export type HttpMethods = {
  [N in HttpOperationName]: (
    ...args: Arguments<Input<N>, PathFields<Operations[N]["http"]>>
  ) => Promise<Output<N>>;
};

/** The base class that has those methods, each of which goes through `call`. */
export const WithHttpMethods = class {} as new () => HttpMethods;

interface Caller {
  call(name: string, input: object): Promise<unknown>;
}

for (const [name, { http }] of Object.entries(routes)) {
  if (!http) continue;
  const fields = pathFields(http);
  WithHttpMethods.prototype[name] = function (this: Caller, ...args: unknown[]): Promise<unknown> {
    const fromPath = Object.fromEntries(fields.map((field, index) => [field, args[index]]));
    return this.call(name, { ...(args[fields.length] as object | undefined), ...fromPath });
  };
}

type PathFields<Route> = Route extends `${string}:${infer Tail}`
  ? Tail extends `${infer Field}/${infer Rest}`
    ? [Field, ...PathFields<Rest>]
    : [Tail]
  : [];

type Arguments<Fields, InPath> = InPath extends [infer First extends keyof Fields, ...infer Others]
  ? [id: Fields[First], ...Arguments<Omit<Fields, First>, Others>]
  : Record<never, never> extends Fields
    ? [fields?: Fields]
    : [fields: Fields];
