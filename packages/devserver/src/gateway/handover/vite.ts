import type { ErrorPayload } from "vite";
import { readViteError } from "../../util/build-error.js";
import { OWN_PREFIX } from "../own-files.js";
import type { BuildNews, Dialect, Interpreter, Message } from "./dialect.js";
import { ask, type Server, type Side } from "./side.js";

export const VITE_PROTOCOL = "vite-hmr";
/** Where a second server's plugin gives its `LoadedModules`, or takes the app's. */
export const MODULES_PATH = `${OWN_PREFIX}modules`;

/** The addresses under which a page holds its modules. One that it got under a second address would run twice. */
export interface LoadedModules {
  /** Each module's URL, and the time of its last hot update, which is part of its address. */
  modules: [url: string, updatedAt: number][];
  /** The `?v=` of packages, and of each bundled one and its chunks. */
  version?: string;
  bundles: Record<string, { version?: string; source?: string }>;
}

export interface ModuleGraph {
  list(): LoadedModules;
  /** Serves these modules under the same addresses. False if it cannot. */
  adopt(loaded: LoadedModules): Promise<boolean>;
}

export class ViteDialect implements Dialect {
  readonly #own: ModuleGraph | undefined;

  /** With no graph, as where Vite is another server's middleware, tabs reload to change servers. */
  constructor(own: ModuleGraph | undefined) {
    this.#own = own;
  }

  interpret(): Interpreter {
    return {
      toPage: (message, from, active) => (from === active ? message : undefined),
      toServer: (message, to, active) => (to === active ? message : undefined),
      replay: () => [],
      switchTo: () => undefined,
    };
  }

  newsIn(message: Message): BuildNews | undefined {
    if (message.type === "update" || message.type === "full-reload") return {};
    if (message.type !== "error") return undefined;
    return { errors: [{ kind: "build", ...readViteError((message as unknown as ErrorPayload).err) }] };
  }

  isSamePage(): boolean {
    return true;
  }

  async carry(from: Server, to: Server, toSide: Side): Promise<boolean> {
    if (!this.#own) return false;
    if (toSide === "second") {
      const loaded = JSON.parse(JSON.stringify(this.#own.list()).replaceAll(`${from.root}/`, `${to.root}/`));
      return (await ask(to, MODULES_PATH, loaded)).body === "true";
    }
    const { body } = await ask(from, MODULES_PATH);
    return this.#own.adopt(JSON.parse(body.replaceAll(`${from.root}/`, `${to.root}/`)));
  }

  routeOf(url: string): { url: string } {
    return { url };
  }
}
