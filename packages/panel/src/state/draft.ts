import { type Image, LIMITS } from "@clicksmith/protocol";
import { signal } from "@preact/signals";
import { withoutEdits } from "./direct-lines.js";
import { stored, storedList } from "./stored.js";

/** Half of a request, since base64 adds a third and the prompt needs room too. */
const IMAGE_BYTES = LIMITS.requestBytes / 2;
export const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];

export const prompt = stored("prompt", "draft", "");
export const images = storedList<Image>("images", "draft");
/** A mark's own fields wrote this draft, so it goes to `direct` whatever the usual agent is. */
export const isDirectDraft = stored("isDirectDraft", "draft", false);
/** Incremented to ask the prompt's field to take the focus. */
export const focusRequests = signal(0);

export function clearDraft(): void {
  prompt.value = "";
  images.value = [];
  isDirectDraft.value = false;
}

/** Takes out the exact edits of marks that are gone. Their numbers could come to mean other elements. */
export function dropEditsOf(markIds: number[]): void {
  prompt.value = withoutEdits(prompt.value, markIds);
  if (!prompt.value) isDirectDraft.value = false;
}

export function mention(markId: number): void {
  prompt.value += `${/\S$/.test(prompt.value) ? " " : ""}#${markId} `;
  focusRequests.value++;
}

export async function attachImages(files: File[]): Promise<void> {
  for (const file of files) {
    if (!IMAGE_TYPES.includes(file.type))
      throw new Error(`${file.name} is not a PNG, JPEG, GIF or WebP image.`);
    const used = images.value.reduce((bytes, { data }) => bytes + data.length * 0.75, 0);
    if (used + file.size > IMAGE_BYTES) {
      throw new Error(
        `${file.name} would take the images past ${IMAGE_BYTES / 2 ** 20} MB. Attach a smaller one.`,
      );
    }
    const data = await base64Of(file);
    images.value = [...images.value, { data, mimeType: file.type as Image["mimeType"] }];
  }
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^[^,]*,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
