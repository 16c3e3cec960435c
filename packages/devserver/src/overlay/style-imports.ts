import path from "node:path";
import type { ResolvedConfig, ResolveFn } from "vite";
import type { Overlay } from "./overlay.js";

export const STYLESHEET = /\.(?:p?css|postcss|s[ac]ss|less)$/;
/** The groups are what comes before the specifier, and the specifier. */
export const IMPORT =
  /(@(?:import|use|forward|reference)\s*(?:\([^)]*\)\s*)?(?:url\(\s*)?["'])([^"'\n]+)(?=["'])/g;

export interface Sheet {
  code: string;
  /** The project's own stylesheets that it imports, by specifier. */
  imports: Map<string, string>;
}

/** Follows imports between stylesheets as they are in the preview. */
export class StyleImports {
  readonly #overlay: Overlay;
  readonly #resolve: ResolveFn;

  constructor(config: ResolvedConfig, overlay: Overlay) {
    this.#overlay = overlay;
    this.#resolve = config.createResolver({
      extensions: [".css", ".scss", ".sass", ".less"],
      mainFields: ["sass", "less", "style"],
      conditions: ["sass", "less", "style"],
    });
  }

  /** A stylesheet and all that it imports, however deeply. */
  async reach(file: string, code: string, sheets = new Map<string, Sheet>()): Promise<Map<string, Sheet>> {
    const imports = new Map<string, string>();
    sheets.set(file, { code, imports });
    for (const [, , specifier = ""] of code.matchAll(IMPORT)) {
      const found = await this.#find(specifier, file);
      if (!found || found.includes("/node_modules/") || !this.#overlay.pathInRepo(found)) continue;
      imports.set(specifier, found);
      if (!sheets.has(found)) await this.reach(found, this.#overlay.read(found)?.toString() ?? "", sheets);
    }
    return sheets;
  }

  async #find(specifier: string, importer: string): Promise<string | undefined> {
    if (/^(?:\w+:|\/\/)/.test(specifier)) return undefined;
    const resolve = (aliasOnly: boolean): Promise<string | undefined> =>
      this.#resolve(specifier, importer, aliasOnly).catch(() => undefined);
    return (
      this.#complete(path.join(path.dirname(importer), specifier)) ??
      this.#complete(await resolve(true)) ??
      this.#complete(await resolve(false))
    );
  }

  /** Adds what Sass and Less let a specifier leave out. A deleted file counts last, so that its import fails. */
  #complete(base: string | undefined): string | undefined {
    if (!base) return undefined;
    const partial = `${path.dirname(base)}/_${path.basename(base)}`;
    const candidates = [base, partial, `${base}/index`, `${base}/_index`]
      .flatMap((name) => ["", ".scss", ".sass", ".less", ".css"].map((extension) => name + extension))
      .filter((file) => STYLESHEET.test(file));
    return (
      candidates.find((file) => this.#overlay.exists(file)) ??
      candidates.find((file) => this.#overlay.files.has(file))
    );
  }
}
