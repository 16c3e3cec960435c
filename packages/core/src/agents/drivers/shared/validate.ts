import * as z from "zod";

type Tagged<Key extends string, Shapes extends Record<string, z.ZodType>> = {
  [Kind in keyof Shapes]: Record<Key, Kind> & NonNullable<z.output<Shapes[Kind]>>;
}[keyof Shapes];

/**
 * A union that is told apart by one field. A kind that it does not list gives undefined, since vendors add kinds
 * with every release. A known kind with the wrong fields is an error.
 */
export function oneOf<Key extends string, Shapes extends Record<string, z.ZodType<object | undefined>>>(
  key: Key,
  shapes: Shapes,
): z.ZodType<Tagged<Key, Shapes> | undefined> {
  return z.record(z.string(), z.unknown()).transform((value, context) => {
    const kind = value[key];
    if (typeof kind !== "string" || !Object.hasOwn(shapes, kind)) return undefined;
    const { data, error } = (shapes[kind] as z.ZodType<object | undefined>).safeParse(value);
    for (const { path, message } of error?.issues ?? [])
      context.issues.push({ code: "custom", path, message: `${message}, in ${kind}`, input: value });
    return data && ({ ...data, [key]: kind } as Tagged<Key, Shapes>);
  });
}

/** A list without the items whose kind `oneOf` does not know. */
export function listOf<Item>(item: z.ZodType<Item | undefined>): z.ZodType<Item[]> {
  return z.array(item).transform((items) => items.filter((each) => each !== undefined));
}

/** Throws an error that names the first field that is wrong. */
export function validate<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const { data, error } = schema.safeParse(value);
  const issue = error?.issues[0];
  if (issue) throw new Error([issue.path.join("."), issue.message].filter(Boolean).join(": "));
  return data as Value;
}
