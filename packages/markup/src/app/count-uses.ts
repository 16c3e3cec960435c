import path from "node:path/posix";
import { importsOf } from "../imports.js";
import { type AppSource, CODE } from "./app-source.js";
import { moduleOf, reachOf } from "./modules.js";

export interface Component {
  file: string;
  /** Its name in its own file. A single-file component has none. */
  name?: string;
  /** The tag of one known use, which may differ from both, as `Card.Title` does from `card-title.svelte`. */
  tag?: string;
}

/** How many tags in the whole app use a component. Where an import is unclear, it counts. */
export async function countUses(app: AppSource, component: Component): Promise<number> {
  return (await findUses(app, component)).length;
}

/** Those tags, each as its file and its position among that file's tags. */
export async function findUses(app: AppSource, component: Component): Promise<string[]> {
  const stem = path.basename(moduleOf(component.file));
  const names = [component.name ?? stem, component.tag ?? []].flat().filter((name) => name !== "default");
  const spellings = [stem, ...names.flatMap((name) => [name, fold(name), kebab(name)])];
  const files = await app.search([...new Set(spellings)], [...CODE, "mdx"]);
  const isDefault = isDefaultExport(app.read(component.file) ?? "", component.name);
  const isNamed = (name: string): boolean => names.some((each) => fold(each) === fold(name));

  return files.flatMap((file) => {
    const code = app.read(file) ?? "";
    const bindings = importsOf(code);
    const tags = [...code.matchAll(/(?:<|\b(?:h|createElement)\(\s*)([A-Za-z][\w.-]*)/g)].map(
      ([, tag = ""]) => tag,
    );
    const usesIt = (tag: string): boolean => {
      const [head = "", member] = tag.split(".");
      const binding = bindings.find(({ local }) => fold(local) === fold(head));
      if (!/[A-Z-]/.test(tag)) return false;
      // Vue and MDX may get a component with no import.
      if (!binding) return isNamed(tag) && (file === component.file || /\.(?:vue|mdx)$/.test(file));
      const isDirect = binding.imported === "default" && !member;
      if (!(isDirect || isNamed(tag) || isNamed(member ?? binding.imported))) return false;
      const reach = reachOf(app, file, binding.from, component.file);
      // A barrel or a lazy import may give a named export as its default.
      return reach !== undefined && (!isDirect || isNamed(tag) || (reach === "module" && isDefault));
    };
    const used = new Set([...new Set(tags)].filter(usesIt));
    return tags.flatMap((tag, index) => (used.has(tag) ? `${file} ${index}` : []));
  });
}

function isDefaultExport(code: string, name: string | undefined): boolean {
  if (name === undefined || name === "default") return true;
  const exported = /export\s+default\s+(.*)|([\w$]+)\s+as\s+default/.exec(code);
  return (exported?.[1] ?? exported?.[2] ?? "").split(/[^\w$]+/).includes(name);
}

/** Vue lets `user-card` stand for `UserCard`. */
function fold(name: string): string {
  return name.replace(/[-.]/g, "").toLowerCase();
}

function kebab(name: string): string {
  return name.replace(/(?<=[a-z\d])(?=[A-Z])/g, "-").toLowerCase();
}
