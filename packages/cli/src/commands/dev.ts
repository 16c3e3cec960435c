import fs from "node:fs";
import path from "node:path";
import { ClickSmithError } from "@clicksmith/client";
import { type Dev, startDev } from "@clicksmith/devserver/dev";
import { locateProject, type Project } from "@clicksmith/discovery";
import type { Command } from "../command.js";
import { connect, connectToAct, findDaemon, type Reached, requireOwner } from "../daemon/connect.js";
import { PORT_OPTION, parseUrl } from "../input/options.js";
import type { Terminal } from "../terminal/terminal.js";
import { bold, cyan, dim, lines, yellow } from "../terminal/text.js";

const SECOND_SERVER_MODES = ["auto", "on-demand", "off"] as const;
const HINT_AFTER_MS = 15_000;

interface Options {
  open: boolean;
  port?: number;
  url?: URL;
  cert?: string;
  key?: string;
  secondServer?: (typeof SECOND_SERVER_MODES)[number];
}

export default {
  arguments: { "[command...]": "What starts the app, after `--` (default: devCommand, else the dev script)" },
  options: {
    "--no-open": "Only print the link that pairs a browser",
    "--url <url>": { help: "The app's address, where it cannot be guessed", parse: parseUrl },
    "--key <file>": {
      help: "The key of an HTTPS server that does not run on Node, where it cannot be found",
      parse: (file) => path.resolve(file),
    },
    "--cert <file>": {
      help: "A certificate to show in place of that server's own",
      parse: (file) => path.resolve(file),
    },
    "--second-server <when>": {
      help: "When a second dev server starts for previews (default: auto, at the first mark)",
      choices: SECOND_SERVER_MODES,
    },
    ...PORT_OPTION,
  },
  examples: ["dev", "dev -- pnpm --filter web dev", "dev -- python3 -m http.server 8000"],
  async run(args, { open, port, url, cert, key, secondServer }, terminal) {
    requireOwner();
    const project = locateProject();
    const words = args.filter((word) => word !== undefined);
    const devCommand = words.length === 0 ? await readDevCommand(project) : undefined;
    const interrupted = new Promise<void>((resolve) => {
      for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => resolve());
    });

    // The two start side by side: the app needs the daemon only for its first page.
    const daemon = connectToAct(terminal, { port });
    const daemonFailure = daemon.then(() => new Promise<never>(() => {}));
    daemonFailure.catch(() => {});
    let dev: Dev | undefined;
    try {
      dev = await startDev({
        cwd: fs.realpathSync.native("."),
        repoRoot: project.root,
        cacheDir: project.cacheDir,
        words,
        devCommand,
        url,
        cert,
        key,
        secondServer,
        daemon,
        stdout: terminal.json ? 2 : 1,
        report: (message) => terminal.note(yellow(message)),
      });
      const announced = announce(dev, project, { open, url }, terminal).then(() => interrupted);
      const exitCode = await Promise.race([interrupted, dev.exited, daemonFailure, announced]);
      if (!exitCode) return undefined;
      throw new ClickSmithError(
        "BAD_REQUEST",
        `The dev server ended with status ${exitCode}. Its output is above.`,
      );
    } finally {
      // In this order. A page told that its preview is over might not get its own files before the server goes.
      await dev?.stop();
      await daemon.then(stopIfStarted, () => {});
    }
  },
} satisfies Command<string[], Options>;

async function announce(dev: Dev, project: Project, options: Options, terminal: Terminal): Promise<void> {
  const hint = options.url
    ? `ClickSmith is still waiting for a server at ${options.url.origin}.`
    : "ClickSmith has not found the app yet. If it runs, name its port in the command, or pass --url.";
  const timer = setTimeout(() => terminal.note(dim(hint)), HINT_AFTER_MS).unref();
  const listening = await dev.appUrl;
  clearTimeout(timer);

  const client = await connect(terminal);
  const { url, appUrl = listening } = await client.createPairingCode({ appUrl: listening });
  terminal.print({
    data: { appUrl: url, daemonUrl: client.url },
    text: lines(
      "",
      [bold("  ClickSmith"), " is in ", cyan(appUrl), dim("  Alt+click an element to mark it.")],
      [dim("  To pair a browser, within a minute: "), cyan(url)],
      [dim("  Later: "), cyan(`clicksmith open ${appUrl}`)],
    ),
    note:
      !project.repoRoot &&
      yellow("  A change needs a git repository. Run `git init` here, and commit your files."),
  });
  if (options.open) await (await import("../terminal/browser.js")).openBrowser(url);
}

async function readDevCommand({ storageRoot }: Project): Promise<string | undefined> {
  // Most projects have no config, and what reads one is slow to load.
  if (!fs.existsSync(path.join(storageRoot, "agents.config.json"))) return undefined;
  return (await (await import("@clicksmith/daemon/project")).readSettings()).devCommand;
}

async function stopIfStarted({ started }: Reached): Promise<void> {
  const client = started && (await findDaemon());
  if (client) await (await import("../daemon/stop.js")).stopDaemon(client);
}
