import fs from "node:fs";
import path from "node:path";
import which from "which";
import { findPort } from "./find-port.js";

/** A server that the preload cannot enter, and how to start it on another port. */
export interface MovableServer {
  port: number;
  /** False if the command also starts a Node program, such as Vite for this server's pages. */
  isAlone: boolean;
  argvFor: (port: string) => string[];
}

/** Node, and programs that start whatever the project tells them to. */
const MAY_RUN_NODE =
  /^(?:node|npm|npx|pnpm|pnpx|yarn|corepack|bunx|turbo|make|just|task|mise|dotenvx|doppler|op)$/;
/** Joins a command's arguments, so that they can be split again. It counts as white space. */
const SEPARATOR = "\v";

/** Servers that ignore `PORT`. A `defaultPort` is given only where no config file can change it. */
const KNOWN_SERVERS: { command: RegExp; option?: string; defaultPort?: number }[] = [
  { command: /\s(?:runserver|http\.server)(?:\s|$)/, defaultPort: 8000 },
  {
    command: /\bflask\s(?:[^]*\s)?run\b|\buvicorn\s|\bartisan\sserve\b|\b(?:jekyll|hugo)\sserve/,
    option: "--port",
  },
];

/**
 * Finds the port of a server that does not run on Node: in its command, or else in `url`, and then
 * the server has to be a known one or read it from `PORT`.
 */
export function findMovable(
  argv: string[],
  cwd: string,
  searchPath: string,
  url: URL | undefined,
): MovableServer | undefined {
  const isShell = argv[0] === "sh" && argv[1] === "-c";
  const line = isShell ? (argv[2] ?? "") : argv.join(SEPARATOR);
  const withStep = (step: string, changed: string): string[] => {
    const start = line.lastIndexOf(step);
    const whole = line.slice(0, start) + changed + line.slice(start + step.length);
    return isShell ? argv.with(2, whole) : whole.split(SEPARATOR);
  };
  const steps = runningSteps(line);
  const nonNode = steps.filter((step) => isNonNode(step, cwd, searchPath));
  const isAlone = nonNode.length === steps.length;
  // Beside a Node server it is taken for that one's backend, unless the URL says otherwise.
  if (!isAlone && !url?.port) return undefined;

  for (const step of nonNode) {
    const found = findPort(step, url?.port);
    if (found) return { port: found.port, isAlone, argvFor: (port) => withStep(step, found.replace(port)) };
  }
  for (const step of nonNode) {
    const known = findPort(step, undefined)
      ? undefined
      : KNOWN_SERVERS.find(({ command }) => command.test(step));
    const port = Number(url?.port) || known?.defaultPort;
    if (!known || !port) continue;
    const add = (moved: string): string =>
      [step.trimEnd(), known.option, moved].filter(Boolean).join(isShell ? " " : SEPARATOR);
    return { port, isAlone, argvFor: (moved) => withStep(step.trimEnd(), add(moved)) };
  }
  return url?.port && isAlone ? { port: Number(url.port), isAlone, argvFor: () => argv } : undefined;
}

/** The steps of a shell line that keep running. A step before `&&` or `;` has ended by the time the server starts. */
function runningSteps(line: string): string[] {
  return line
    .split(/&&|;|\n/)
    .flatMap((list, index, all) => {
      const jobs = list.split(/(?<!>)&|\|/);
      return index === all.length - 1 ? jobs : jobs.slice(0, -1);
    })
    .filter((step) => step.trim() !== "");
}

function isNonNode(step: string, cwd: string, searchPath: string): boolean {
  const [program = ""] = step
    .trim()
    .split(step.includes(SEPARATOR) ? SEPARATOR : /\s+/)
    .filter((word) => !/^(?:\w+=|exec$|env$)/.test(word));
  if (MAY_RUN_NODE.test(path.basename(program))) return false;
  // Given a file, Bun usually serves with its own API, which the preload cannot enter.
  if (path.basename(program) === "bun") return /\.(?:[cm]?[jt]sx?|html)(?:\s|$)/.test(step);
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
