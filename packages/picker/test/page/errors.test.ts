import { afterEach, expect, test, vi } from "vitest";
import { watchErrors } from "../../src/page/errors.js";

afterEach(() => vi.unstubAllGlobals().useRealTimers());

function watch() {
  vi.useFakeTimers();
  const window = new EventTarget();
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  const lifetime = new AbortController();
  const messages = [];
  const replay = watchErrors(
    { place: async () => ({}), showsAfter: () => true, report: ({ message }) => messages.push(message) },
    lifetime.signal,
  );
  const fire = (type, fields) => window.dispatchEvent(Object.assign(new Event(type), fields));
  return { messages, replay, fire, lifetime };
}

test("errors and rejections are reported until the picker unmounts", async () => {
  const { messages, fire, lifetime } = watch();
  fire("error", { error: new TypeError("x is not a function") });
  fire("error", { error: null, message: "Script error." });
  fire("unhandledrejection", { reason: "no network" });
  lifetime.abort();
  fire("error", { message: "late" });
  await vi.runAllTimersAsync();
  expect(messages).toEqual(["TypeError: x is not a function", "Script error.", "no network"]);
});

test("an error that repeats is reported once a second", async () => {
  const { messages, replay } = watch();
  for (const timeStamp of [0, 400, 999, 1000, 1500]) replay({ message: "loop", timeStamp });
  await vi.runAllTimersAsync();
  expect(messages).toEqual(["loop", "loop"]);
});
