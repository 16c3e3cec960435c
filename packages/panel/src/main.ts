// The page that the daemon serves at `/`, `/panel` and `/pair`.
import { connect, mountPanel } from "./index.js";
import { askTopWindow, onCredential, storedCredential } from "./pairing/credential.js";
import { showPairPage } from "./pairing/pair-page.js";

if (location.pathname === "/pair") {
  void showPairPage();
} else {
  // The daemon lets only this origin frame the page.
  const appOrigin = parent === window ? null : new URLSearchParams(location.search).get("origin");
  mountPanel(appOrigin ? { appOrigin, pair: askTopWindow } : {});
  const connectWith = (credential?: string): void =>
    connect(credential ? { url: location.origin, credential } : undefined);
  connectWith(storedCredential());
  onCredential(connectWith);
}
