import { ClickSmithError } from "@clicksmith/protocol/lite";
import { encode } from "../encode.js";

export interface Routed {
  method: string;
  path: string;
  body?: string;
}

const PATH_FIELD = /:(\w+)/g;

/** Spreads an operation's input over its route, such as `POST /apply/:runId`, and its query or body. */
export function fillRoute(route: string, input: object): Routed {
  const [method = "", pattern = ""] = route.split(" ");
  const rest = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
  const path = pattern.replace(PATH_FIELD, (_, field: string) => {
    const value: unknown = rest.get(field);
    rest.delete(field);
    return toSegment(field, value);
  });
  if (rest.size === 0) return { method, path };
  if (method === "GET") return { method, path: `${path}?${new URLSearchParams([...rest]).toString()}` };
  return { method, path, body: encode(Object.fromEntries(rest)) };
}

export function pathFields(route: string): string[] {
  return Array.from(route.matchAll(PATH_FIELD), ([field]) => field.slice(1));
}

function toSegment(field: string, value: unknown): string {
  // A URL folds dots and empty steps away, so the call would reach another route.
  if (typeof value === "number" || (typeof value === "string" && !/^\.{0,2}$/.test(value))) {
    return encodeURIComponent(value);
  }
  throw new ClickSmithError("BAD_REQUEST", `${field} is ${JSON.stringify(value)}. Pass an id.`);
}
