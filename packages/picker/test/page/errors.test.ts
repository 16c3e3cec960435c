import { afterEach, expect, test, vi } from "vitest";
import { describeError } from "../../src/describe/error.js";
import { watchErrors } from "../../src/page/errors.js";

afterEach(() => vi.unstubAllGlobals().useRealTimers());

function watch() {
  vi.useFakeTimers();
  const window = new EventTarget();
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("location", { pathname: "/" });
  vi.stubGlobal("document", { querySelectorAll: () => [] });
  const lifetime = new AbortController();
  const state = { isAfter: true };
  const sent = [];
  const errors = watchErrors(
    {
      describe: (...error) => describeError(...error, {}),
      showsAfter: () => state.isAfter,
      isHeard: () => true,
      send: (message) => sent.push(message),
    },
    lifetime.signal,
  );
  const listed = () => sent.findLast(({ type }) => type === "recent-errors")?.errors ?? [];
  return {
    ...errors,
    state,
    lifetime,
    listed,
    messages: () => listed().map(({ message }) => message),
    reported: () => sent.flatMap(({ error }) => error?.message ?? []),
    fire: (type, fields) => window.dispatchEvent(Object.assign(new Event(type), fields)),
  };
}

test("errors and rejections are reported until the picker unmounts, and a logged line is only listed", async () => {
  const { reported, messages, hear, fire, lifetime } = watch();
  fire("error", { error: Object.assign(new TypeError("x is not a function"), { stack: "" }) });
  fire("error", { error: null, message: "Script error." });
  fire("error", { error: null, message: "ResizeObserver loop completed with undelivered notifications." });
  fire("unhandledrejection", { reason: "no network" });
  hear({ kind: "console", values: ["%cA warning", "color: red"] });
  lifetime.abort();
  fire("error", { message: "late" });
  const thrown = ["TypeError: x is not a function", "Script error.", "no network"];
  await vi.waitFor(() => expect(messages()).toEqual([...thrown, "A warning"]), 30_000);
  expect(reported()).toEqual(thrown);
});

test("an error that repeats is listed once, and counts again after a second", async () => {
  const { listed, fire } = watch();
  for (const at of [0, 400, 999, 1000, 1500]) {
    vi.setSystemTime(at);
    fire("error", { message: "loop" });
  }
  await vi.waitFor(() => expect(listed()).toMatchObject([{ message: "loop", at: 1000 }]), 30_000);
});

test("the last 20 are kept, and those of a preview go with it", async () => {
  const { messages, fire, state, report } = watch();
  const all = Array.from({ length: 25 }, (_, index) => `Error ${index}`);
  for (const message of all) fire("error", { message });
  await vi.waitFor(() => expect(messages()).toEqual(all.slice(5)), 30_000);
  state.isAfter = false;
  report();
  await vi.waitFor(() => expect(messages()).toEqual([]), 30_000);
});
