// What the panel shows, sends and applies, read from its state.
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openPanelState } from "./open-state.js";

const app = { url: "http://localhost:5173/", route: "/" };
const files = {
  "a.js": "",
  "b.js": "",
  "c.js": "",
  "App.jsx": "export default <>\n<h1>Pricing</h1>\n<p>Less</p>\n</>;\n",
};
const write = (name) => ({ write: name, content: "// Edited\n" });
const claude = [
  { when: /^# Request\n\nBoth/, steps: [write("a.js"), write("b.js")] },
  { when: /^# Request\n\nThird/, steps: [write("c.js")] },
];
const at = (line, tag, text) => ({ locator: { kind: "source", file: "App.jsx", line }, el: { tag, text } });

async function open(appOrigin?: string) {
  const opened = await openPanelState({ files, scripts: { claude } }, appOrigin);
  const { client, panel, cwd } = opened;
  const ready = async (runId, turn) => {
    await expect.poll(() => panel.runsById.value.get(runId)).toMatchObject({ turn, status: "plan-ready" });
    return panel.runsById.value.get(runId);
  };
  const start = async (more = {}) =>
    ready((await client.run({ prompt: "Both", execution: { agentId: "claude" }, ...more })).runId, 1);
  const withTwoTurns = async () => {
    const { runId } = await start();
    await client.followUp(runId, { prompt: "Third" });
    return ready(runId, 2);
  };
  const edited = () => ["a.js", "b.js", "c.js"].filter((name) => fs.statSync(path.join(cwd, name)).size > 0);
  return { ...opened, ready, start, withTwoTurns, edited };
}

test("the preview of a part gives way to the follow-up's result, which Apply brings", async () => {
  const { panel, start, ready, edited } = await open();
  const run = await start();
  panel.setKept(run.runId, 1, { files: ["a.js"] });
  await panel.showSide(run.runId, "after");
  expect(panel.preview.value).toMatchObject({ turn: 1, files: ["a.js"] });

  await panel.followUp(run, { prompt: "Third" });
  const next = await ready(run.runId, 2);
  await expect.poll(() => panel.preview.value.turn).toBe(2);
  await panel.apply(next);
  expect(edited()).toEqual(["a.js", "c.js"]);
});

test("each run stays at the turn that the user went back to, until a turn starts from that", async () => {
  const { client, panel, withTwoTurns, ready, edited } = await open();
  const [first, second] = [await withTwoTurns(), await withTwoTurns()];
  panel.showTurn(first, 1);
  panel.showTurn(second, 1);
  expect([first, second].map((run) => panel.shownResult(run).turn)).toEqual([1, 1]);

  await client.followUp(second.runId, { prompt: "Third", fromTurn: 1 });
  expect(panel.shownResult(await ready(second.runId, 3)).turn).toBe(3);
  await panel.apply(first);
  expect(edited()).toEqual(["a.js", "b.js"]);
});

test("marks that were made before their run was opened take numbers that are new to it", async () => {
  const { client, panel, start, ready } = await open();
  const { runId } = await start({ app, elements: [at(2, "h1", "Pricing")] });
  await client.capture({ app, element: { ...at(3, "p", "Less"), note: "Bolder" } });
  await client.capture({ app, element: at(2, "h1", "Pricing") });
  await expect.poll(() => panel.marks.value.map(({ id }) => id)).toEqual([1, 2]);
  panel.prompt.value = "Third: #1 like #2, in #111";
  panel.show({ kind: "run", id: runId });
  await panel.send();

  const { turns } = await ready(runId, 2);
  expect(turns[1].prompt).toBe("Third: #3 like #2, in #111\n\n#3: Bolder");
  expect((await client.getBundle(runId)).elements).toMatchObject([
    { id: 2, el: { tag: "h1" } },
    { id: 3, el: { tag: "p" }, locator: { line: 3 } },
  ]);
  expect(panel.prompt.value).toBe("");
});

test("the inspector takes back its warning when a slow edit does show", async () => {
  const { client, panel } = await open("http://localhost:5173");
  const timers = vi.spyOn(window, "setTimeout");
  onTestFinished(() => timers.mockRestore());
  const seen = (text) => ({ app, element: at(2, "h1", text), knobs: {}, classes: [], classNames: [] });
  await client.capture({ app, element: at(2, "h1", "Pricing") });
  await expect.poll(() => panel.marks.value).toHaveLength(1);
  panel.tunedId.value = 1;
  panel.inspection.value = seen("Pricing");
  panel.change({ text: "Plans" }, 0);

  await expect.poll(() => panel.preview.value && !panel.pendingSide.value).toBe(true);
  // The wait for the page is the last one that began, and it ends now.
  const [timeOut] = timers.mock.lastCall;
  timeOut();
  await expect.poll(() => panel.refusals.value).toMatchObject([{ cause: "not-shown" }]);
  panel.inspection.value = seen("Plans");
  await expect.poll(() => panel.refusals.value).toEqual([]);
});
