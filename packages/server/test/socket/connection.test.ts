import { expect, test } from "vitest";
import { startServer } from "../server.js";

test("a bad frame gets an error, and a frame with an id gets one reply", async () => {
  const { frames, send, count } = await (await startServer()).connect();
  const message = (id: number, type: string) => ({ type: "session", id, message: { type } });
  await send("{", message(1, "list_agents_request"), message(2, "no_such_request"));
  await expect.poll(() => count("reply")).toBe(2);
  expect(frames[0].message.type).toBe("session_state");
  expect(frames.filter(({ type }) => type === "error")).toMatchObject([{ code: "BAD_REQUEST" }]);
  expect(frames.find(({ id }) => id === 1).result).toEqual({ agents: [] });
  expect(frames.find(({ id }) => id === 2).error.error).toContain('"no_such_request"');
});
