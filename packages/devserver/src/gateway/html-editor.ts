import { type CspSources, widenPolicies } from "./csp.js";

/** What may come before the tag: a byte-order mark, comments, the doctype, `<html>` and `<head>`. */
const OPENING =
  /^(?:\xEF\xBB\xBF|\s|<!--[^]*?-->|<(?:!doctype|\?xml|html|head)(?=[\s>])(?:"[^"]*"|'[^']*'|[^"'>])*>)*/i;
/** The start of one of these, or of a `<meta>`, whose end is yet to come. */
const UNFINISHED = /^(?:\xEF\xBB?$|[\xFE\xFF]$|<!--|<[!?]?[\w-]*$|<(?:!doctype|\?xml|html|head)\s)/i;
const CSP_META = /<meta\s[^>]*http-equiv\s*=\s*["']?content-security-policy[^>]*>/gi;
const UTF16_MARK = /^(?:\xFF\xFE|\xFE\xFF)/;

/**
 * Adds a tag at the top of a streamed document, and widens the policies in its head.
 * It reads bytes as Latin-1, which keeps them as they are whatever the page's encoding.
 */
export class HtmlEditor {
  readonly #tag: string;
  readonly #cspSources: CspSources;
  readonly #isSurelyDocument: boolean;
  #place: "opening" | "head" | "body" = "opening";
  #held = "";

  constructor(tag: string, cspSources: CspSources, isSurelyDocument: boolean) {
    this.#tag = tag;
    this.#cspSources = cspSources;
    this.#isSurelyDocument = isSurelyDocument;
  }

  /** Gives what can be sent now. */
  edit(chunk: Buffer, isLast: boolean): Buffer {
    if (this.#place === "body") return chunk;
    this.#held += chunk.toString("latin1");
    const opening = this.#place === "opening" ? this.#takeOpening(isLast) : "";
    return Buffer.from(opening + (this.#place === "head" ? this.#takeHead(isLast) : ""), "latin1");
  }

  #takeOpening(isLast: boolean): string {
    const opening = OPENING.exec(this.#held)?.[0] ?? "";
    const rest = this.#held.slice(opening.length);
    if (!isLast && (rest === "" || UNFINISHED.test(rest))) return "";

    const isDocument = this.#isSurelyDocument || /<(?:!doctype|html|head)/i.test(opening);
    if (!isDocument || UTF16_MARK.test(rest)) {
      this.#place = "body";
      return this.#held;
    }
    this.#place = "head";
    this.#held = rest;
    return opening + this.#tag;
  }

  #takeHead(isLast: boolean): string {
    const text = this.#held;
    const bodyStart = text.search(/<body[\s>]/i);
    const lastTag = text.lastIndexOf("<");
    const isCut = !isLast && bodyStart < 0 && lastTag > text.lastIndexOf(">");
    const end = isCut ? lastTag : bodyStart < 0 ? text.length : bodyStart;

    const head = text.slice(0, end).replace(CSP_META, (meta) => this.#widen(meta));
    this.#held = text.slice(end);
    if (isCut) return head;
    if (bodyStart >= 0) this.#place = "body";
    return head + this.#held;
  }

  #widen(meta: string): string {
    return meta.replace(/(\scontent\s*=\s*)(?:"([^"]*)"|'([^']*)')/i, (_, name, double, single) => {
      const policy = String(double ?? single).replace(/&(?:#0*39|#x27|apos);/gi, "'");
      return `${name}"${widenPolicies(policy, this.#cspSources)}"`;
    });
  }
}
