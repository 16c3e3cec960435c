import { expect, test } from "vitest";
import { Timeline } from "../../src/state/timeline.js";

const item = (value, turnId = "t1") => ({ type: "timeline", turnId, item: value });
const say = (text, turnId?) => item({ type: "assistant_message", text }, turnId);
const call = (callId, status, more = {}, turnId?) =>
  item({ type: "tool_call", callId, tool: "Bash", status, ...more }, turnId);

function fold(...events) {
  const timeline = new Timeline();
  for (const [index, event] of events.entries()) timeline.add({ seq: index + 1, event });
  return timeline;
}

test("joins the fragments of one message, but not across turns", () => {
  const { blocks } = fold(say("Hel"), say("lo"), say("Again", "t2"));
  expect(blocks.map(({ text }) => text)).toEqual(["Hello", "Again"]);
});

test("updates a tool call in its place, and keeps what the update leaves out", () => {
  const { blocks } = fold(
    call("a", "running", { title: "ls" }),
    say("x"),
    call("a", "completed", { output: "f" }),
  );
  expect(blocks).toMatchObject([{ title: "ls", status: "completed", output: "f" }, { text: "x" }]);
});

test("a turn's end stops its running calls, and frees their ids", () => {
  const { blocks } = fold(
    call("a", "running"),
    { type: "turn_canceled", turnId: "t1" },
    call("a", "running", {}, "t2"),
  );
  expect(blocks).toMatchObject([{ status: "canceled" }, { text: "Stopped" }, { status: "running" }]);
});

test("a replayed event counts once", () => {
  const timeline = fold(say("a"), say("b"));
  timeline.add({ seq: 2, event: say("b") });
  expect(timeline.blocks).toMatchObject([{ text: "ab" }]);
});
