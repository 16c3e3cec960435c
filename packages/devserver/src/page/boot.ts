import type { Picker, PickerConfig } from "@clicksmith/protocol";

export interface BootConfig {
  picker: PickerConfig;
  pickerPath: string;
  livePath: string;
}

/** What the gateway tells a page, when it connects and on each change. */
export interface PageState {
  previewing: boolean;
  /** The revision that a second server shows, or empty when the app's own server answers. */
  server: string;
  /** URL paths whose content has just changed. */
  assets?: string[];
}

/** Runs in the app's page. It is sent as its own source text, so it may use nothing outside itself. */
export async function boot({ picker: config, pickerPath, livePath }: BootConfig): Promise<void> {
  const tag = document.currentScript as HTMLScriptElement;
  // A framework that hydrates the whole document would find a tag that it did not render.
  tag.remove();
  if (window !== window.top) return;

  const { mountPicker } = (await import(pickerPath)) as { mountPicker: (config: PickerConfig) => Picker };
  const picker = mountPicker(config);
  const servedBy = tag.dataset.server ?? "";
  let isReloading = false;
  listen();

  function listen(): void {
    const socket = new WebSocket(location.origin.replace("http", "ws") + livePath);
    socket.onmessage = ({ data }) => show(JSON.parse(data) as PageState);
    // The badge stays meanwhile, as does the code that it warns of.
    socket.onclose = () => setTimeout(listen, 2000);
  }

  function show({ previewing, server, assets = [] }: PageState): void {
    if (server !== servedBy || !assets.every(swapAsset)) void reload();
    else if (!isReloading) picker.setPreviewing(previewing);
  }

  /** False if the page uses the file in a way that only a reload renews. */
  function swapAsset(pathname: string): boolean {
    const matches = (url: string): boolean =>
      decodeURI(url.split("?")[0] ?? "") === location.origin + pathname;
    const elements = [
      ...document.querySelectorAll<HTMLImageElement | HTMLLinkElement>("img[src], link[href]"),
    ].filter((element) => matches(urlOf(element)));
    for (const element of elements) {
      element.setAttribute("src" in element ? "src" : "href", `${encodeURI(pathname)}?t=${Date.now()}`);
    }
    return elements.length > 0 || !performance.getEntriesByType("resource").some(({ name }) => matches(name));
  }

  /** A reload asks for the document again, but takes what that links to from the cache. */
  async function reload(): Promise<void> {
    if (isReloading) return;
    isReloading = true;
    const linked = [...document.querySelectorAll<HTMLImageElement | HTMLLinkElement>("[src], link[href]")]
      .filter((element) => element.matches("img, script, link"))
      .map(urlOf)
      .filter((url) => url.startsWith(`${location.origin}/`));
    await Promise.allSettled(linked.map(async (url) => (await fetch(url, { cache: "no-cache" })).blob()));
    location.reload();
  }

  function urlOf(element: HTMLImageElement | HTMLLinkElement): string {
    return "src" in element ? element.src : element.href;
  }
}
