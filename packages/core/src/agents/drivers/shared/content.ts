/** The words among a tool result's parts. Images are left out of the timeline. */
export function textOf(parts: readonly { type: string; text?: string }[]): string {
  return parts.flatMap(({ type, text }) => (type === "text" ? [text] : [])).join("\n");
}
