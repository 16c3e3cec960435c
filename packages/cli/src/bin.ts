#!/usr/bin/env node
import { VERSION, VERSION_WORDS } from "./version.js";

const argv = process.argv.slice(2);
// Scripts and prompts ask for this often, and the parser alone takes half as long to load as Node.
if (argv.length === 1 && VERSION_WORDS.includes(argv[0] as string)) {
  process.stdout.write(`${VERSION}\n`);
} else if (!process.getBuiltinModule) {
  console.error(
    `ClickSmith needs Node 20.19 or later, and this is ${process.version}. Get it from https://nodejs.org.`,
  );
  process.exitCode = 1;
} else if (process.platform === "win32") {
  console.error("On Windows, ClickSmith runs in WSL 2. See https://learn.microsoft.com/windows/wsl/install.");
  process.exitCode = 1;
} else {
  const { main } = await import("./main.js");
  process.exit(await main(argv));
}
