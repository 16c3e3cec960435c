// `npm run bench [-- suite…]` prints a Markdown table for each suite.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Row, Suite } from "./measure.js";

const folder = new URL("suites/", import.meta.url);
const all = fs
  .readdirSync(folder)
  .flatMap((file) => (file.endsWith(".js") ? [path.basename(file, ".js")] : []));
const names = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = names.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Use any of: ${all.join(", ")}.`);
  process.exit(2);
}

const parent = path.join(os.homedir(), ".cache", "clicksmith-bench");
fs.mkdirSync(parent, { recursive: true });
const scratch = fs.mkdtempSync(path.join(parent, "b"));
fs.writeFileSync(path.join(scratch, "gitconfig"), "[user]\nname = Bench\nemail = bench@example.com\n");
Object.assign(process.env, {
  TEST_SCRATCH: scratch,
  XDG_STATE_HOME: path.join(scratch, "state"),
  XDG_CACHE_HOME: path.join(scratch, "cache"),
  GIT_CONFIG_GLOBAL: path.join(scratch, "gitconfig"),
});

console.log(
  `${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, ${os.type()}, Node ${process.version}`,
);
try {
  for (const name of names) {
    const { default: suite } = (await import(new URL(`${name}.js`, folder).href)) as { default: Suite };
    console.log(`\n### ${name}\n\n| What | ClickSmith | Baseline | Ratio | Target |\n|---|---|---|---|---|`);
    for await (const row of suite(fs.mkdtempSync(path.join(scratch, `${name}-`)))) console.log(format(row));
  }
} finally {
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}

function format({ what, ours, baseline = "", ratio = "", target = "", met }: Row): string {
  return `| ${what} | ${ours} | ${baseline} | ${ratio} | ${target}${met === false ? ", **missed**" : ""} |`;
}
