import fs from "node:fs";
import path from "node:path";

/** Fills a stopped daemon's store with copies of one real run, each with its own id and its own session. */
export function multiplyRun(cwd: string, runId: string, total: number): void {
  const state = path.join(cwd, ".clicksmith");
  const { sessionId } = JSON.parse(fs.readFileSync(path.join(state, "runs", runId, "run.json"), "utf8"));
  const originals = fs
    .readdirSync(state, { recursive: true, encoding: "utf8" })
    .filter(
      (file) =>
        (file.includes(runId) || file.includes(sessionId)) && fs.statSync(path.join(state, file)).isFile(),
    )
    .map((file) => [file, fs.readFileSync(path.join(state, file), "utf8")] as const);

  for (let copy = 1; copy < total; copy++) {
    const suffix = copy.toString(16).padStart(11, "0");
    const rename = (text: string): string =>
      text.replaceAll(runId, `a${suffix}`).replaceAll(sessionId, `b${suffix}`);
    for (const [file, content] of originals) {
      const target = path.join(state, rename(file));
      fs.mkdirSync(path.dirname(target), { recursive: true });
      fs.writeFileSync(target, rename(content));
    }
  }
}
