import { expect, test } from "vitest";
import { replacing } from "../../src/gateway/handover/own-paths.js";

test("a path is replaced wherever the chunks are cut, and other text is not held back", async () => {
  const body = Buffer.from('"/tmp/ä/b/x" //tmp/ä/b/ /tmp/ä/c/ /tmp/ä');
  for (let size = 1; size <= body.length; size++) {
    const edit = replacing("/tmp/ä/b/", "/é/");
    const parts = [];
    for (let at = 0; at < body.length; at += size) parts.push(edit.write(body.subarray(at, at + size)));
    parts.push(await edit.end(Buffer.alloc(0)));
    expect(Buffer.concat(parts).toString()).toBe('"/é/x" //é/ /tmp/ä/c/ /tmp/ä');
  }
  expect(String(replacing("/tmp/", "/").write(Buffer.from("<p>Streamed</p>")))).toBe("<p>Streamed</p>");
});
