import fs from "node:fs";
import path from "node:path";
import which from "which";

/** A server that the preload cannot join, and how to start it on another port. */
export interface Movable {
  port: number;
  argvFor: (port: string) => string[];
}

const PORT = /(?:--port[= ]|\s-p\s?|\bPORT=|:|\s)(\d{4,5})(?=$|[\s"':;&|)])/;
const RUNS_NODE = /^(?:node|npm|npx|pnpm|pnpx|yarn|corepack|bunx|bun run)$/;

/**
 * Finds the port of a server that does not run on Node: in its command, or else in `url`, and then
 * the server has to read it from `PORT`.
 */
export function findMovable(
  argv: string[],
  cwd: string,
  searchPath: string,
  url: URL | undefined,
): Movable | undefined {
  const line = ["sh", "cmd.exe"].includes(argv[0] ?? "") ? (argv.at(-1) ?? "") : argv.join(" ");
  const steps = line.split(/&&|\|\||[;&|\n]/);
  const foreign = steps.filter((step) => isForeign(step, cwd, searchPath));
  const named = foreign
    .map((step) => PORT.exec(step)?.[1])
    .find((port) => port && (!url || url.port === port));
  if (named) {
    // In `-p 8000:8000` only the first is on this machine.
    const each = new RegExp(`(?<![\\d.]|${named}:)${named}(?![\\d.])`, "g");
    return { port: Number(named), argvFor: (port) => argv.map((word) => word.replace(each, () => port)) };
  }
  return url?.port && foreign.length > 0 && foreign.includes(steps.at(-1) ?? "")
    ? { port: Number(url.port), argvFor: () => argv }
    : undefined;
}

function isForeign(step: string, cwd: string, searchPath: string): boolean {
  const [program = "", verb] = step
    .trim()
    .split(/\s+/)
    .filter((word) => !/^(?:\w+=|exec$|env$)/.test(word));
  if (RUNS_NODE.test(path.basename(program)) || RUNS_NODE.test(`${program} ${verb}`)) return false;
  if (["", "sleep", "echo"].includes(program)) return false;
  const file = which.sync(program.includes("/") ? path.resolve(cwd, program) : program, {
    path: searchPath,
    nothrow: true,
  });
  return (
    file !== null &&
    !fs.realpathSync(file).includes("node_modules") &&
    !/^#!.*\bnode\b/.test(firstBytes(file))
  );
}

function firstBytes(file: string): string {
  const bytes = Buffer.alloc(100);
  const descriptor = fs.openSync(file, "r");
  fs.readSync(descriptor, bytes);
  fs.closeSync(descriptor);
  return bytes.toString("latin1");
}
