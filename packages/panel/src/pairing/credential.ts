import { readItem, writeItem } from "../browser/web-storage.js";

const KEY = "credential";

export function storedCredential(): string | undefined {
  return readItem<string>("localStorage", KEY);
}

export function storeCredential(credential: string): void {
  writeItem("localStorage", KEY, credential);
}

/** Calls back when another tab pairs, or when `askTopWindow` is answered. */
export function onCredential(listener: (credential?: string) => void): void {
  addEventListener("storage", ({ key }) => key === KEY && listener(storedCredential()));
  addEventListener("message", ({ origin, data }: MessageEvent<{ credential?: unknown } | null>) => {
    if (origin !== location.origin || typeof data?.credential !== "string") return;
    storeCredential(data.credential);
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
