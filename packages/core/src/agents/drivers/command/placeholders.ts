const PLACEHOLDER = /\{(\w+)\}/g;

/** Fills each `{name}` that `values` knows. A value that looks like a placeholder stays as it is. */
export function fillPlaceholders(template: string, values: Record<string, string>): string {
  return template.replace(PLACEHOLDER, (whole, name: string) =>
    Object.hasOwn(values, name) ? (values[name] as string) : whole,
  );
}
