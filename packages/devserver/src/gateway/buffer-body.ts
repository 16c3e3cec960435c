import type { BodyEdit } from "./edit-response.js";

const MAX_BYTES = 2 ** 20;

/**
 * Buffers a small body and passes it through `change`, then `edit`. Only a body with a declared `length` is
 * buffered, so a stream is never delayed. If `change` fails, the body is sent unchanged.
 */
export function bufferBody(
  length: number,
  change: (body: Buffer) => Promise<Buffer>,
  edit: BodyEdit,
): BodyEdit {
  let held: Buffer[] | undefined = [];
  let size = 0;
  return {
    write(chunk) {
      if (!held) return edit.write(chunk);
      held.push(chunk);
      size += chunk.length;
      if (length <= MAX_BYTES && size <= MAX_BYTES) return Buffer.alloc(0);
      const start = Buffer.concat(held);
      held = undefined;
      return edit.write(start);
    },
    end(chunk) {
      if (!held) return edit.end(chunk);
      const body = Buffer.concat([...held, chunk]);
      if (body.length === 0 || body.length > MAX_BYTES) return edit.end(body);
      return change(body)
        .catch(() => body)
        .then((changed) => edit.end(changed));
    },
  };
}
