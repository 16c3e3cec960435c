import fs from "node:fs";
import path from "node:path";
import type { PreviewError } from "@clicksmith/protocol";
import { lineInFrame } from "../../util/build-error.js";
import type { BuildNews, Dialect, Interpreter, Message } from "./dialect.js";
import type { Side } from "./side.js";
import { type UpdateSources, WebpackTab } from "./webpack-tab.js";

/** Next 16.0 and earlier have the longer name. */
export const NEXT_SOCKET = /\/_next\/(?:webpack-)?hmr(?:\?|$)/;

const SCRIPT = /(?<=<script[^>]* src=")[^"?]*\/_next\/static\/[^"?]+/g;
const HOT_UPDATE = /\b[0-9a-f]{16}(?=\.(?:[^/]*\.)?hot-update\.js)/;
const ACTION_MANIFESTS = [".next/dev/server", ".next/server"];

/** Next 15 names a message's kind in `action`. */
const kindOf = (message: Message): unknown => message.type ?? message.action;

export class NextDialect implements Dialect {
  readonly #appRoot: string;
  readonly #sources: UpdateSources = new Map();
  #isTurbopack = false;

  constructor(appRoot: string) {
    this.#appRoot = appRoot;
  }

  interpret(): Interpreter {
    const subscriptions = new Map<unknown, Message>();
    const webpack = new WebpackTab(this.#sources);
    let hasSwitched = false;
    return {
      toPage: (message, from, active) => {
        const kind = kindOf(message);
        if (kind === "turbopack-connected") this.#isTurbopack = true;
        const isEnd = kind === "built" || kind === "sync";
        const hash = isEnd && !hasErrors(message) ? (message.hash as string | undefined) : undefined;
        if (hash) webpack.noteHash(from, hash);
        // A page reloads when it is greeted by a server that it does not know.
        if (from !== active || (hasSwitched && (kind === "turbopack-connected" || kind === "sync")))
          return undefined;
        if (this.#isTurbopack) return message;
        if (kind === "building") return webpack.begin(message);
        return isEnd ? webpack.end(message, from, hash) : message;
      },
      toServer: (message, to, active) => {
        // The version is the first server's count of its updates.
        const { hmrVersion: _, ...plain } = message;
        if (message.type === "turbopack-subscribe") subscriptions.set(message.path, plain);
        if (message.type === "turbopack-unsubscribe") subscriptions.delete(message.path);
        if (to === active) return hasSwitched ? plain : message;
        // Pings keep webpack's entries alive.
        return message.event === "ping" || String(message.type).startsWith("turbopack-") ? plain : undefined;
      },
      replay: () => [...subscriptions.values()],
      switchTo: (side) => {
        hasSwitched = true;
        return this.#isTurbopack ? undefined : webpack.switchTo(side);
      },
    };
  }

  newsIn(message: Message): BuildNews | undefined {
    const kind = kindOf(message);
    if (kind === "building") return { isBuilding: true };
    if (kind === "serverComponentChanges" || kind === "turbopack-message") return {};
    if (kind !== "built" && kind !== "sync") return undefined;
    return {
      isBuilding: false,
      errors: hasErrors(message) ? (message.errors as Message[]).map(errorOf) : [],
    };
  }

  /** Turbopack's names differ if it has taken another folder for the root. */
  isSamePage(html: string, other: string): boolean {
    const scriptsOf = (page: string): string => [...new Set(page.match(SCRIPT))].sort().join();
    return scriptsOf(html) === scriptsOf(other);
  }

  /** Under webpack, the id of a server action holds its file's absolute path. */
  async carry(): Promise<boolean> {
    return this.#isTurbopack || !this.#mayHaveActions();
  }

  routeOf(url: string): { url: string; side?: Side } {
    const update = this.#sources.get(HOT_UPDATE.exec(url)?.[0] ?? "");
    return update ? { url: url.replace(HOT_UPDATE, update.hash), side: update.side } : { url };
  }

  #mayHaveActions(): boolean {
    // The Pages Router has none, and no manifest.
    if (!["app", "src/app"].some((folder) => fs.existsSync(path.join(this.#appRoot, folder)))) return false;
    const manifest = ACTION_MANIFESTS.map((folder) =>
      path.join(this.#appRoot, folder, "server-reference-manifest.json"),
    ).find((file) => fs.existsSync(file));
    return !manifest || fs.readFileSync(manifest, "utf8").includes('"workers"');
  }
}

function hasErrors({ errors }: Message): boolean {
  return Array.isArray(errors) && errors.length > 0;
}

/** Turbopack starts its message with the place. webpack names the module, and SWC's frame has the line. */
function errorOf({ message, moduleName }: Message): PreviewError {
  const text = String(message).split("\n\nImport trace")[0] ?? "";
  const [, named, line] = /^\S*?\.\/([^\s:]+)(?::(\d+))?/.exec(text) ?? [];
  const file = typeof moduleName === "string" ? moduleName.replace(/^\.\//, "") : named;
  return { kind: "build", message: text, file, line: Number(line) || lineInFrame(text) };
}
