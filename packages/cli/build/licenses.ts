import fs from "node:fs";
import path from "node:path";

interface Metafile {
  outputs: Record<string, { inputs: Record<string, unknown> }>;
}

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const METAFILE = "dist/metafile-esm.json";

/** The files that have code in the last build. Its metafile, which names this machine's paths, is removed. */
export function takeInputs(): string[] {
  const { outputs } = JSON.parse(fs.readFileSync(METAFILE, "utf8")) as Metafile;
  fs.rmSync(METAFILE);
  return Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));
}

/** Collects the licence of each package that these files belong to. */
export function writeLicenses(files: string[], target: string): void {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const sections = [...new Set([...folders].map(sectionOf))].sort();
  const preface =
    "# Licences\n\nThe packages that are bundled here. Those of the browser code are in a `licenses.md` beside it.";
  fs.writeFileSync(target, `${[preface, ...sections].join("\n\n")}\n`);
}

function sectionOf(folder: string): string {
  const { name, version, license } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
  const texts = fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => fs.readFileSync(path.join(folder, entry.name), "utf8").trim());
  if (!license && texts.length === 0) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  return [`## ${name} ${version} (${license ?? "see below"})`, ...texts].join("\n\n");
}
