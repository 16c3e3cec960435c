import { DaemonClient } from "@clicksmith/client";
import { messageOf } from "@clicksmith/protocol";
import { render } from "preact";
import { Splash } from "../ui/kit/splash.js";
import { storedCredential } from "./credential.js";

/**
 * Whether the page that opened this window is paired; if not, the window says so. The daemon decides who may
 * frame the panel, but any site can open it in a window.
 */
export async function admitOpener(origin: string): Promise<boolean> {
  let text =
    "Run `clicksmith open` in the project, with your app's address after it. Then reload this window.";
  try {
    const credential = storedCredential();
    const client = new DaemonClient({ url: location.origin, authHeader: `Bearer ${credential}` });
    if (credential && (await client.listPairings()).pairings.some((each) => each.origin === origin))
      return true;
  } catch (error) {
    text = messageOf(error);
  }
  render(
    <main class="alone">
      <Splash title="That page is not paired" text={text} />
    </main>,
    document.body,
  );
  return false;
}
