import fs from "node:fs";
import path from "node:path";
import which from "which";

/** A server that the preload cannot enter, and how to start it on another port. */
export interface MovableServer {
  port: number;
  argvFor: (port: string) => string[];
}

const PORT = /(?:--port[= ]|\s-p\s?|\bPORT=|:|\s)(\d{4,5})(?=$|[\s"':;&|)])/;
/** Node, and programs that start whatever the project tells them to. */
const MAY_RUN_NODE =
  /^(?:node|npm|npx|pnpm|pnpx|yarn|corepack|bunx|bun run|turbo|make|just|task|mise|dotenvx|doppler|op)$/;

/**
 * Finds the port of a server that does not run on Node: in its command, or else in `url`, and then
 * the server has to read it from `PORT`.
 */
export function findMovable(
  argv: string[],
  cwd: string,
  searchPath: string,
  url: URL | undefined,
): MovableServer | undefined {
  const line = argv[0] === "sh" ? (argv.at(-1) ?? "") : argv.join(" ");
  // A step before `&&` or `;` has ended by the time the server starts.
  const steps = line
    .replace(/\d?>&\d/g, "")
    .split(/&&|;|\n/)
    .flatMap((list, index, all) => {
      const jobs = list.split(/[&|]/);
      return index === all.length - 1 ? jobs : jobs.slice(0, -1);
    })
    .filter((step) => step.trim() !== "");
  const nonNode = steps.filter((step) => isNonNode(step, cwd, searchPath));
  // Beside a Node server it is taken for that one's backend, unless the URL says otherwise.
  const isAlone = nonNode.length === steps.length;
  const named = nonNode
    .map((step) => PORT.exec(step)?.[1])
    .find((port) => port && (url?.port ? url.port === port : isAlone));
  if (named) {
    // In `-p 8000:8000` only the first is on this machine.
    const each = new RegExp(`(?<![\\d.]|${named}:)${named}(?![\\d.])`, "g");
    return { port: Number(named), argvFor: (port) => argv.map((word) => word.replace(each, () => port)) };
  }
  return url?.port && isAlone ? { port: Number(url.port), argvFor: () => argv } : undefined;
}

function isNonNode(step: string, cwd: string, searchPath: string): boolean {
  const [program = "", verb] = step
    .trim()
    .split(/\s+/)
    .filter((word) => !/^(?:\w+=|exec$|env$)/.test(word));
  if (MAY_RUN_NODE.test(path.basename(program)) || MAY_RUN_NODE.test(`${program} ${verb}`)) return false;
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
