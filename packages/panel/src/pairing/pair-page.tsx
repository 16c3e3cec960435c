import { DaemonClient } from "@clicksmith/client";
import { messageOf } from "@clicksmith/protocol";
import { render } from "preact";
import { Splash } from "../ui/kit/splash.js";
import { answerFrame, storeCredential, storedCredential } from "./credential.js";

/** Exchanges the link's code for a credential and redirects. With no code, sends the stored credential to the opener. */
export async function showPairPage(): Promise<void> {
  const code = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  // A fresh link that is pasted over this page changes the fragment alone.
  addEventListener("hashchange", () => location.reload(), { once: true });
  try {
    await (code ? pair(code) : sendCredentialToOpener());
  } catch (error) {
    render(
      <main class="alone">
        <Splash title="This browser is not paired" text={messageOf(error)} />
      </main>,
      document.body,
    );
  }
}

async function pair(code: string): Promise<void> {
  const { credential, appUrl } = await new DaemonClient({ url: location.origin }).pair({ code });
  storeCredential(credential);
  location.replace(appUrl ?? "/");
}

async function sendCredentialToOpener(): Promise<void> {
  const credential = storedCredential();
  if (!credential) throw new Error("Run `clicksmith open` in the project, then press Connect again.");
  await new DaemonClient({ url: location.origin, authHeader: `Bearer ${credential}` }).listPairings();
  if (!opener) return location.replace("/");
  answerFrame(opener as Window, credential);
  close();
}
