// The page that the daemon serves at `/`, `/panel` and `/pair`.

import type { PanelHost } from "./browser/host.js";
import { connect, mountPanel } from "./index.js";
import { showNote } from "./page/note-frames.js";
import { askTopWindow, onCredential, storedCredential } from "./pairing/credential.js";
import { showPairPage } from "./pairing/pair-page.js";
import { admitOpener } from "./pairing/panel-window.js";

const appOrigin = new URLSearchParams(location.search).get("origin");
const { channel, note } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

if (location.pathname === "/pair") void showPairPage();
else if (appOrigin && channel && note) showNote(channel, Number(note));
// The daemon lets only this origin frame the page.
else if (appOrigin && parent !== window) start({ appOrigin, pair: askTopWindow });
else if (appOrigin && opener)
  void admitOpener(appOrigin).then((isPaired) => isPaired && start({ appOrigin, isWindow: true }));
else start({});

function start(host: PanelHost): void {
  mountPanel(host);
  const connectWith = (credential?: string): void =>
    connect(credential ? { url: location.origin, credential } : undefined);
  connectWith(storedCredential());
  onCredential(connectWith);
}
