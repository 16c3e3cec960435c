import { PassThrough, Readable } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { jsonLines } from "../../../../src/agents/drivers/shared/json-lines.js";

async function read(input: Readable | Iterable<string | Buffer>) {
  const messages: object[] = [];
  const noise: string[] = [];
  const stream =
    input instanceof Readable ? input : Readable.from(input, { objectMode: false, highWaterMark: 1 });
  for await (const message of jsonLines(stream, (line) => noise.push(line))) messages.push(message);
  return { messages, noise };
}

test("joins a message that is split anywhere, also inside a character", async () => {
  const bytes = Buffer.from('{"text":"世界"}\r\n\n{"n":2}\n');
  const { messages, noise } = await read([...bytes].map((byte) => Buffer.of(byte)));
  expect(messages).toEqual([{ text: "世界" }, { n: 2 }]);
  expect(noise).toEqual([]);
});

test("takes a valid line of 5 MB, as an echoed image is", async () => {
  const data = "x".repeat(5 * 1024 * 1024);
  expect((await read([`${JSON.stringify({ data })}\n`])).messages).toEqual([{ data }]);
});

test("passes over banners and logs", async () => {
  const { messages, noise } = await read(['Loading…\n42\nnull\nconfig: {"a":1}\n{"n":1}\n']);
  expect(messages).toEqual([{ n: 1 }]);
  expect(noise).toHaveLength(4);
});

test.each(['{"a":{"b"{"n":1}\n', 'half a banner{"jsonrpc":"2.0","id":1}\n'])(
  "refuses the damaged message %j",
  async (text) => {
    await expect(read([text])).rejects.toThrow("not JSON");
  },
);

test("refuses a line that never ends", async () => {
  function* endless() {
    for (;;) yield "x".repeat(1024 * 1024);
  }
  await expect(read(endless())).rejects.toThrow("more than 32 MB");
});

test("gives up on half a line that is followed by silence", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const stream = new PassThrough();
  const reading = read(stream);
  stream.write('{"text":');
  while (vi.getTimerCount() === 0) await new Promise(setImmediate);
  vi.runAllTimers();
  await expect(reading).rejects.toThrow("in the middle of a line");
});
