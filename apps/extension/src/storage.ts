// Chrome stops an idle worker, so everything that it needs later is kept here and nothing in its memory.
import { browser } from "wxt/browser";

export interface Pairing {
  url: string;
  credential: string;
  repoRoot?: string;
}

export async function readPairing(): Promise<Pairing | undefined> {
  return (await browser.storage.local.get<{ pairing?: Pairing }>("pairing")).pairing;
}

export function keepPairing(pairing: Pairing): Promise<void> {
  return browser.storage.local.set({ pairing });
}

/** The origin on which the user turned ClickSmith on in this tab. */
export async function allowedOrigin(tabId: number): Promise<string | undefined> {
  return (await browser.storage.session.get<Record<string, string>>(`${tabId}`))[tabId];
}

export function allowOrigin(tabId: number, origin: string): Promise<void> {
  return browser.storage.session.set({ [tabId]: origin });
}

/** The root of the project that the user said this tab's page belongs to. */
export async function confirmedProject(tabId: number): Promise<string | undefined> {
  const key = `${tabId} project`;
  return (await browser.storage.session.get<Record<string, string>>(key))[key];
}

export function confirmProject(tabId: number, root: string): Promise<void> {
  return browser.storage.session.set({ [`${tabId} project`]: root });
}

export function forgetTab(tabId: number): Promise<void> {
  return browser.storage.session.remove([`${tabId}`, `${tabId} project`]);
}
