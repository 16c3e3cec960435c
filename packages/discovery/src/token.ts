import { createHmac, randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

/** The owner's token, if a daemon has ever started here or `CLICKSMITH_TOKEN` names one. */
export function readToken(userStateDir: string): string | undefined {
  if (process.env.CLICKSMITH_TOKEN) return process.env.CLICKSMITH_TOKEN;
  const file = tokenFile(userStateDir);
  return fs.existsSync(file) ? fs.readFileSync(file, "utf8").trim() || undefined : undefined;
}

/** The owner's token, made on first use. */
export function ensureToken(userStateDir: string): string {
  const known = readToken(userStateDir);
  if (known) return known;

  fs.mkdirSync(userStateDir, { recursive: true, mode: 0o700 });
  const file = tokenFile(userStateDir);
  const draft = `${file}.${process.pid}`;
  fs.writeFileSync(draft, `${randomBytes(32).toString("hex")}\n`, { mode: 0o600 });
  try {
    // Linking fails when another process got there first, so all agree on one whole token.
    fs.linkSync(draft, file);
  } catch {
    if (!readToken(userStateDir)) fs.renameSync(draft, file);
  }
  fs.rmSync(draft, { force: true });
  return ensureToken(userStateDir);
}

/** A narrower credential. It follows from the owner's token, so it outlives a restart of the daemon. */
export function credentialFor(role: "devserver" | "waiter" | `looker ${string}`, token: string): string {
  return createHmac("sha256", token).update(role).digest("hex");
}

function tokenFile(userStateDir: string): string {
  return path.join(userStateDir, "token");
}
