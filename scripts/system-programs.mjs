import { execFileSync, spawnSync } from "node:child_process";

const needed = [
  { debian: "chromium", names: ["chromium", "chromium-browser", "google-chrome"], setting: "CHROMIUM" },
  { debian: "curl", names: ["curl"] },
  { debian: "python3", names: ["python3"] },
  { debian: "procps", names: ["ps"] },
  { debian: "git-lfs", names: ["git-lfs"] },
  { debian: "openssh-client", names: ["ssh-keygen"] },
  ...(process.platform === "linux" ? [{ debian: "bubblewrap", names: ["bwrap"] }] : []),
  // Claude Code's own sandbox needs it on Linux.
  ...(process.platform === "linux" ? [{ debian: "socat", names: ["socat"] }] : []),
];

/** Finds or installs the programs that the tests drive. No test is skipped for want of one. */
export function ensureSystemPrograms() {
  const missing = needed
    .filter(({ names, setting }) => !(setting && process.env[setting]) && !names.some(isInstalled))
    .map(({ debian }) => debian);
  if (missing.length === 0) return;

  if (process.getuid?.() !== 0 || !isInstalled("apt-get")) {
    const install = process.platform === "darwin" ? "brew install" : "sudo apt-get install";
    console.error(`The tests need ${missing.join(", ")}. Run:\n  ${install} ${missing.join(" ")}`);
    process.exit(1);
  }
  console.error(`Installing ${missing.join(", ")} for the tests.`);
  const options = {
    stdio: ["ignore", "ignore", "inherit"],
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  };
  execFileSync("apt-get", ["update"], options);
  execFileSync("apt-get", ["install", "-y", "--no-install-recommends", ...missing], options);
}

function isInstalled(name) {
  return spawnSync("which", [name]).status === 0;
}
