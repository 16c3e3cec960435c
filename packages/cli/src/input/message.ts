import fs from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import type { Image } from "@clicksmith/protocol";
import { ClickSmithError, LIMITS } from "@clicksmith/protocol/lite";
import { UsageError } from "../command.js";
import type { MessageOptions } from "./options.js";

export const PROMPT_HELP = "Your words, or - to read them from stdin";

const IMAGE_TYPES: Record<string, Image["mimeType"]> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
};

/** What the user says to an agent. */
export async function readMessage(
  words: string,
  { image }: MessageOptions,
): Promise<{ prompt: string; images?: Image[] }> {
  const prompt = words === "-" ? await text(process.stdin) : words;
  if (!prompt.trim()) throw new UsageError("The prompt is empty. Say what the agent should do.");
  return { prompt, images: image?.map(readImage) };
}

function readImage(file: string): Image {
  const mimeType = IMAGE_TYPES[path.extname(file).toLowerCase()];
  if (!mimeType) throw new UsageError(`${file} is not a PNG, JPEG, GIF or WebP. Convert it to one of those.`);
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile())
    throw new ClickSmithError("NOT_FOUND", `There is no file ${path.resolve(file)}. Check --image.`);
  if (stats.size > LIMITS.requestBytes) {
    throw new ClickSmithError(
      "TOO_LARGE",
      `${file} is over the ${LIMITS.requestBytes / 2 ** 20} MB of a request. Scale it down.`,
    );
  }
  return { mimeType, data: fs.readFileSync(file, "base64") };
}
