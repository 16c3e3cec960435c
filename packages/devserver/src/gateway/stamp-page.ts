import { isUtf8 } from "node:buffer";
import { stamp } from "@clicksmith/markup";
import { findPage, type PageOrigin } from "./find-page.js";

/** Stamps a page that is a file of the repository, sent as it is. Any other comes back unchanged. */
export async function stampPage(body: Buffer, origin: PageOrigin): Promise<Buffer> {
  const file = isUtf8(body) ? await findPage(body, origin) : undefined;
  const stamped = file && (await stamp(body.toString(), { file }));
  if (!stamped) return body;
  // A page that names no encoding would garble a file name beyond ASCII.
  return Buffer.from(stamped.code.replace(/ data-loc="[^"]*"/g, toAscii));
}

function toAscii(text: string): string {
  return text.replace(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);
}
