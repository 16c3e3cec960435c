// Gives the tests a home of their own, so that they neither read nor change the developer's settings.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** A daemon starts the first agent that it finds, and that must never be the developer's own, logged-in one. */
const AGENTS = ["claude", "codex", "gemini", "opencode"];

export default function setup() {
  // Agents treat the system's temporary folder as writable, so a repository there would prove nothing.
  const scratch = fs.realpathSync(fs.mkdtempSync("/var/tmp/cs-"));
  const home = path.join(scratch, "home");
  fs.mkdirSync(home);
  const gitConfig = path.join(scratch, "gitconfig");
  fs.writeFileSync(
    gitConfig,
    "[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n",
  );

  for (const name of Object.keys(process.env)) {
    if (/^(GIT_|CLICKSMITH_|XDG_.*_HOME$|CLAUDE_CONFIG_DIR$|CODEX_HOME$)/.test(name))
      delete process.env[name];
  }
  Object.assign(process.env, {
    TEST_SCRATCH: scratch,
    // The tests that install packages need the developer's registry.
    npm_config_userconfig: process.env.npm_config_userconfig ?? path.join(os.homedir(), ".npmrc"),
    // Else every panel would start a browser and a server for its report. The tests of those name one.
    CLICKSMITH_BROWSER: "0",
    HOME: home,
    PATH: without([...AGENTS, ...(process.env.NO_BUBBLEWRAP ? ["bwrap"] : [])], process.env.PATH, scratch),
    XDG_STATE_HOME: path.join(scratch, "state"),
    XDG_CACHE_HOME: path.join(scratch, "cache"),
    GIT_CONFIG_GLOBAL: gitConfig,
    GIT_CONFIG_NOSYSTEM: "1",
  });
  // This can take ten seconds. If it blocked, Vitest would miss its last workers' exits and report them as stuck.
  return () => fs.promises.rm(scratch, { recursive: true, force: true, maxRetries: 5 });
}

function without(programs, searchPath, scratch) {
  const folders = searchPath.split(path.delimiter).map((folder) => {
    if (!programs.some((name) => fs.existsSync(path.join(folder, name)))) return folder;
    const links = fs.mkdtempSync(path.join(scratch, "bin"));
    for (const name of fs.readdirSync(folder).filter((each) => !programs.includes(each))) {
      fs.symlinkSync(path.resolve(folder, name), path.join(links, name));
    }
    return links;
  });
  return folders.join(path.delimiter);
}
