import { isUtf8 } from "node:buffer";
import type { DaemonClient } from "@clicksmith/client";
import type { Input } from "@clicksmith/protocol";
import type { Terminal } from "../terminal/terminal.js";
import { bold, cyan, dim, green, red, type Text } from "../terminal/text.js";

const HUNK_STYLE: Record<string, (text: Text) => Text> = { "+": green, "-": red, "@": cyan, "\\": dim };

/** Writes a patch to stdout: its exact bytes to a pipe or a file, and a coloured text to a terminal. */
export async function printDiff(
  client: DaemonClient,
  input: Input<"getDiff">,
  terminal: Terminal,
): Promise<void> {
  if (!process.stdout.isTTY) return terminal.pipe(client.stream("getDiff", input));
  terminal.write("stdout", colourDiff(await client.call("getDiff", input)));
}

/** A patch for JSON, which cannot hold bytes that are not UTF-8. */
export async function diffData(
  client: DaemonClient,
  input: Input<"getDiff">,
): Promise<{ diff: string; encoding: "utf8" | "base64" }> {
  const bytes = Buffer.from(await client.bytes("getDiff", input));
  const encoding = isUtf8(bytes) ? "utf8" : "base64";
  return { diff: bytes.toString(encoding), encoding };
}

function colourDiff(patch: string): Text {
  const shown: Text[] = [];
  let part: "header" | "hunk" | "binary" = "header";
  for (const line of patch.split("\n").slice(0, -1)) {
    if (line.startsWith("diff --git ")) part = "header";
    else if (line.startsWith("@@ ") && part === "header") part = "hunk";

    if (part === "hunk") shown.push(HUNK_STYLE[line.charAt(0)]?.(line) ?? line, "\n");
    else if (part === "header" && !line.startsWith("index ")) shown.push(bold(line), "\n");
    // Its encoded bytes tell a reader nothing.
    if (line === "GIT binary patch") part = "binary";
  }
  return shown;
}
