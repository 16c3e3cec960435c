import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

/**
 * Gives Next a key for server actions that its second server inherits, or a tab that is handed over could call none.
 * It is kept, because Next's cache depends on it.
 */
export function shareActionKey(cacheDir: string): void {
  const file = path.join(cacheDir, "next-action-key");
  if (!fs.existsSync(file)) {
    fs.mkdirSync(cacheDir, { recursive: true, mode: 0o700 });
    fs.writeFileSync(file, randomBytes(32).toString("base64"), { mode: 0o600 });
  }
  process.env.NEXT_SERVER_ACTIONS_ENCRYPTION_KEY ??= fs.readFileSync(file, "utf8");
}
