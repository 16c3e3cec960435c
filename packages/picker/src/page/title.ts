/** Returns a function that prefixes the tab's title. The prefix stays when the app changes the title. */
export function createTitlePrefix(signal: AbortSignal): (words?: string) => void {
  let prefix = "";
  const observer = new MutationObserver(() => write(prefix));

  function write(next: string): void {
    observer.disconnect();
    // The getter trims, so an empty title loses the prefix's last space.
    const own = `${document.title} `.startsWith(prefix)
      ? document.title.slice(prefix.length)
      : document.title;
    prefix = next;
    if (document.title !== (prefix + own).trim()) document.title = prefix + own;
    if (prefix) observer.observe(document.head, { childList: true, characterData: true, subtree: true });
  }

  signal.addEventListener("abort", () => write(""));
  return (words) => write(words?.trim() ? `${words.trim().replace(/\s+/g, " ")} · ` : "");
}
