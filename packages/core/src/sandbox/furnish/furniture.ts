import * as z from "zod";

/** What a sandbox holds beside its commit. None of it is the agent's work. Paths are relative, with slashes. */
export const Furniture = z.object({
  /** Ignored files from the main tree, each with the stamps of the original and of the copy. */
  copies: z.array(z.object({ name: z.string(), original: z.string(), copy: z.string() })),
  /** Each `node_modules`, with the stamp of the original. */
  dependencies: z.array(z.object({ name: z.string(), original: z.string() })),
  submodules: z.array(z.object({ name: z.string(), isFilled: z.boolean() })),
  /** What `setup` made or changed, with its stamp afterwards. Missing until it has run. */
  built: z.array(z.object({ name: z.string(), stamp: z.string() })).optional(),
  /** When it had run. A folder that git ignores is one entry of `built`, and only time tells what setup put there. */
  builtAt: z.number().optional(),
});
export type Furniture = z.infer<typeof Furniture>;

export const noFurniture = (): Furniture => ({ copies: [], dependencies: [], submodules: [] });

/** Lines for `info/exclude`, so that a hook's `git add -A` takes none of it. */
export function excludeLines({ copies, dependencies, built = [] }: Furniture): string {
  const literal = (name: string): string => name.replace(/[\\*?[ ]/g, "\\$&").replace(/[\r\n]/g, "?");
  return [...copies, ...dependencies, ...built].map(({ name }) => `\n/${literal(name)}`).join("");
}
