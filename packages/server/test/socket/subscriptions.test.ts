import { expect, test } from "vitest";
import { startServer } from "../server.js";

test("a subscription replays what follows `after`, and leaves other runs out", async () => {
  const { connect, run } = await startServer();
  const everything = await connect();
  const runId = await run("echo two > a.txt");
  await expect.poll(() => everything.count("agent-done")).toBe(1);
  const [first, ...rest] = everything.frames.filter((frame) => frame.runId === runId);

  const narrow = await connect();
  await narrow.send({ type: "subscribe", runId, after: { [runId]: first.seq } });
  await run("echo three > a.txt");
  await narrow.send();
  expect(narrow.frames.filter((frame) => frame.runId)).toEqual(rest);
});

test("a dev server hears that files have changed, and nothing of the run", async () => {
  const { service, connect, run } = await startServer();
  const { frames, send, count } = await connect((await service.getDevServerCredential({})).credential);
  const runId = await run(`echo '"apply-done"' "reverted" | tee a.txt`);
  await send();
  expect(count("files-changed")).toBe(0);
  await service.apply({ runId });
  await expect.poll(() => count("files-changed")).toBe(1);
  await service.revert({ runId });
  await expect.poll(() => count("files-changed")).toBe(2);
  expect(JSON.stringify(frames)).not.toContain(runId);
});
