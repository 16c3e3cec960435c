import fs from "node:fs";
import path from "node:path";

/** Makes a repository's default provider one that runs the prompt as a bash script. */
export function useShellAgent(root: string, settings: object = {}): void {
  const agents = [{ id: "shell", command: "bash", args: ["-c", "{prompt}"] }];
  fs.mkdirSync(path.join(root, ".clicksmith"), { recursive: true });
  fs.writeFileSync(
    path.join(root, ".clicksmith", "agents.config.json"),
    JSON.stringify({ defaultAgent: "shell", agents, ...settings }),
  );
  fs.mkdirSync(path.join(root, ".git", "info"), { recursive: true });
  fs.appendFileSync(path.join(root, ".git", "info", "exclude"), "/.clicksmith\n");
}
