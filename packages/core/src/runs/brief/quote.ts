/** A block that nothing inside it can close. */
export function fenced(text: string, language = "text"): string {
  let longest = 2;
  for (const [run] of text.matchAll(/`+/g)) longest = Math.max(longest, run.length);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

/** A name from the page or the repository, within one of our sentences. Anything but a plain one is quoted. */
export function named(name: string): string {
  return /^[\p{L}\p{N}_./@$()[\]+-]{1,200}$/u.test(name) ? name : JSON.stringify(name);
}
