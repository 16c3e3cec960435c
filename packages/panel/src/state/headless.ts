import type { Output } from "@clicksmith/protocol";
import { effect, signal } from "@preact/signals";
import { page, pageLoads, tellPage } from "../browser/page-channel.js";
import { daemon, onEvent, onOnline } from "../daemon/connection.js";
import { oneAtATime } from "./one-at-a-time.js";

const LOGIN_TRIES = 20;

/** Whether the daemon can make a report, and whether it may use the user's login. */
export const headless = signal<Output<"getHeadless">>();

export const loadHeadless = oneAtATime(async () => void (headless.value = await daemon().getHeadless()));

/** Settles once the daemon has the login, or the page has had its chance to send it. */
export async function shareLogin(shared: boolean): Promise<void> {
  await daemon().shareLogin({ shared });
  if (shared) tellPage({ type: "send-login" });
  for (let tries = 0; shared && tries < LOGIN_TRIES && !(await daemon().getHeadless()).hasLogin; tries++)
    await new Promise((resolve) => setTimeout(resolve, 100));
  await loadHeadless();
}

/** A login changes, so a shared one is sent again as the user moves about, and as each turn starts and ends. */
export function keepLoginSent(): void {
  const send = (): void => {
    if (headless.value?.sharesLogin && headless.value.isAvailable) tellPage({ type: "send-login" });
  };
  effect(send);
  page.subscribe(send);
  pageLoads.subscribe(send);
  onEvent(({ type }) => {
    if (type === "agent-started" || type === "plan-ready") send();
  });
}

onOnline(loadHeadless);
