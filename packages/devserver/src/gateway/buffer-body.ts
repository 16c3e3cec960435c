import type { BodyEdit } from "./edit-response.js";

const MAX_BYTES = 2 ** 20;

/**
 * Has `change` see a small body whole, before `edit` does. Only a body whose `length` was declared is
 * waited for, so a stream is never held up. If `change` fails, the body goes on as it was.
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
