import { ClickSmithError, describeIssue, ProjectConfig, type ProviderEntry } from "@clicksmith/protocol";
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { mergeEntries, type Provider } from "./providers.js";

export interface ParsedConfig {
  config: ProjectConfig;
  providers: Provider[];
}

/** Reads the project's config over the entries that come built in. A fault is named with its file and place. */
export function parseConfig(file: string, bytes: Uint8Array, builtIn: ProviderEntry[]): ParsedConfig {
  const text = new TextDecoder().decode(bytes);
  const syntaxErrors: ParseError[] = [];
  const tree = parseTree(text, syntaxErrors, { allowTrailingComma: true, allowEmptyContent: true });

  const faultAt = (offset: number, cause: string): ClickSmithError => {
    const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
    const place = `${file}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
    return new ClickSmithError("INVALID_CONFIG", `${place}: ${cause} Correct the file and try again.`);
  };
  const faultIn = (path: PropertyKey[], cause: string): ClickSmithError => {
    const node = tree && findNodeAtLocation(tree, path as string[]);
    return node || path.length === 0 ? faultAt(node?.offset ?? 0, cause) : faultIn(path.slice(0, -1), cause);
  };

  const foreign = text.search(/[\0\uFFFD]/);
  if (foreign !== -1) throw faultAt(foreign, "This is not UTF-8 text. Save it as UTF-8.");
  const [syntax] = syntaxErrors;
  if (syntax) {
    const cause = printParseErrorCode(syntax.error).replace(
      /\B[A-Z]/g,
      (letter) => ` ${letter.toLowerCase()}`,
    );
    throw faultAt(syntax.offset, `${cause}.`);
  }

  const repeated = tree && repeatedKey(tree);
  if (repeated) throw faultAt(repeated.offset, `${JSON.stringify(repeated.value)} is given twice.`);

  const { data: config, error } = ProjectConfig.safeParse(tree ? getNodeValue(tree) : {});
  if (!config) {
    const [issue] = error.issues;
    const path = [
      ...(issue?.path ?? []),
      ...(issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : []),
    ];
    throw faultIn(path, issue ? describeIssue(issue) : error.message);
  }

  const entries = config.agents ?? [];
  const indexOf = (id: string): number => entries.findIndex((entry) => entry.id === id);
  for (const [index, { id }] of entries.entries()) {
    if (indexOf(id) !== index) throw faultIn(["agents", index], `The provider "${id}" is listed twice.`);
  }
  const providers = mergeEntries(builtIn, entries).map(({ command, ...entry }): Provider => {
    if (command) return { label: entry.id, driver: "command", args: [], ...entry, command };
    throw faultIn(["agents", indexOf(entry.id)], `The provider "${entry.id}" needs a "command".`);
  });
  if (config.defaultAgent !== undefined && !providers.some(({ id }) => id === config.defaultAgent)) {
    const known = providers.map(({ id }) => id).join(", ");
    throw faultIn(
      ["defaultAgent"],
      `defaultAgent is ${JSON.stringify(config.defaultAgent)}, but the providers are ${known}.`,
    );
  }
  return { config, providers };
}

/** JSON lets the last one win, so the first would be dropped in silence. */
function repeatedKey({ type, children = [] }: Node): Node | undefined {
  const keys = type === "object" ? children.flatMap((property) => property.children?.[0] ?? []) : [];
  const repeated = keys.find((key, index) => keys.findIndex(({ value }) => value === key.value) < index);
  return repeated ?? children.map(repeatedKey).find(Boolean);
}
