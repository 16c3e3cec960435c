import { ClickSmithError, messageOf } from "@clicksmith/protocol";
import type { Browser } from "puppeteer-core";
import { findBrowser, whyNoBrowser } from "../../platform/find-browser.js";
import type { Environment } from "../../util/paths.js";

const ARGS = [
  // The browser itself reaches nothing. Each page goes through a proxy of ours.
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  // The proxy shows its own certificate, and checks the real ones.
  "--ignore-certificate-errors",
  "--disable-component-update",
  "--disable-features=AutofillServerCommunication,BackForwardCache",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  // Chromium refuses to start its sandbox as root, which most dev containers are.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

export function requireBrowser(env: Environment): string {
  const program = findBrowser(env);
  if (program) return program;
  throw new ClickSmithError("NO_BROWSER", whyNoBrowser(env));
}

/** It has a throwaway profile and no debugging port, and it ends with its pipe if the daemon is killed. */
export async function launchBrowser(env: Environment): Promise<Browser> {
  const executablePath = requireBrowser(env);
  const { launch } = await import("puppeteer-core");
  return launch({
    executablePath,
    args: ARGS,
    // A popup would be a page that nobody closes.
    ignoreDefaultArgs: ["--disable-popup-blocking"],
    env: { ...env, CLICKSMITH_TOKEN: undefined },
    pipe: true,
    networkEnabled: false,
    issuesEnabled: false,
    waitForInitialPage: false,
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  }).catch((error: unknown) => {
    throw new ClickSmithError(
      "NO_BROWSER",
      `${executablePath} did not start. Set CLICKSMITH_BROWSER to another Chrome, Chromium or Edge.\n${messageOf(error)}`,
    );
  });
}
