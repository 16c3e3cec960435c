import { readItem, writeItem } from "../state/web-storage.js";

const KEY = "credential";

export function keptCredential(): string | undefined {
  return readItem<string>("localStorage", KEY);
}

export function keepCredential(credential: string): void {
  writeItem("localStorage", KEY, credential);
}

/** Hears of a pairing in another tab, and of the answer to `askTopWindow`. */
export function onCredential(listener: (credential?: string) => void): void {
  addEventListener("storage", ({ key }) => key === KEY && listener(keptCredential()));
  addEventListener("message", ({ origin, data }: MessageEvent<{ credential?: unknown } | null>) => {
    if (origin !== location.origin || typeof data?.credential !== "string") return;
    keepCredential(data.credential);
    listener(data.credential);
  });
}

/** A frame on another site has storage of its own. Only a top-level window sees what `/pair` kept. */
export function askTopWindow(): void {
  open("/pair", "clicksmith-pair", "popup,width=420,height=360");
}

/** The answer goes to this origin alone, so an app that opens `/pair` itself gets nothing. */
export function answerFrame(frame: Window, credential: string): void {
  frame.postMessage({ credential }, location.origin);
}
