import "@clicksmith/panel/styles.css";
import { DaemonClient } from "@clicksmith/client";
import { isLoopback, messageOf } from "@clicksmith/protocol";
import { keepPairing, type Pairing, readPairing } from "../../storage.js";

const form = document.querySelector("form") as HTMLFormElement;
const status = document.querySelector("[role=status]") as HTMLElement;

form.addEventListener("submit", (event) => {
  event.preventDefault();
  pair(new URL(new FormData(form).get("link") as string)).then(show, (error: unknown) => {
    status.textContent = messageOf(error);
  });
});
show(await readPairing());

async function pair({ origin: url, hostname, hash }: URL): Promise<Pairing> {
  if (!isLoopback(hostname) || !hash)
    throw new Error("That is not a pairing link. One looks like http://127.0.0.1:8722/pair#code.");
  const { credential } = await new DaemonClient({ url }).pair({
    code: hash.slice(1),
    extensionOrigin: location.origin,
  });
  const { repoRoot } = await new DaemonClient({ url, authHeader: `Bearer ${credential}` }).health();
  const pairing = { url, credential, repoRoot: repoRoot ?? undefined };
  await keepPairing(pairing);
  return pairing;
}

function show(pairing: Pairing | undefined): void {
  if (!pairing) return;
  form.reset();
  status.textContent = `Paired with ${pairing.repoRoot ?? pairing.url}. Open your app and press the ClickSmith button.`;
}
