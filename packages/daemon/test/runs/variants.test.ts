// Several tries at one request, of which one is applied.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { APP, bareDaemon, git, markAt } from "../helpers/bare-daemon.js";

/** What a variant does depends on its direction. */
const BY_DIRECTION = `cd "$PWD"; hint=$(grep -A4 '^# Direction' "$CLICKSMITH_INSTRUCTION_FILE" | tail -1)
echo "$hint" > a.txt; case "$hint" in fail) exit 3;; hang) sleep 600;; esac`;
const tries = (...hints: string[]) => ({
  prompt: BY_DIRECTION,
  execution: { agentId: "sh" },
  variants: hints.map((hint) => ({ hint })),
});

test("variants that are alike get a direction each, and the same marks", async () => {
  const { ok, settled, followUp } = await bareDaemon();
  const { sessionId } = await ok("POST /capture", { app: APP, element: markAt("page.html", 3) });
  const variants = [{}, {}, {}];
  const started = await ok("POST /submit", {
    sessionId,
    prompt: "Restyle #1",
    execution: { agentId: "brief" },
    variants,
  });
  const runs = await Promise.all(started.runIds.map(settled));
  expect(runs.map(({ label }) => label)).toEqual(["Subtle", "Bold", "Fresh"]);
  expect(started.runId).toBe(started.runIds[0]);
  const briefs = await Promise.all(runs.map(({ runId }) => ok(`GET /run/${runId}/plan`)));
  expect(
    new Set(briefs.map((brief) => /# Direction\n([^]*)# Marks[^]*page.html:3/.exec(brief)[1])).size,
  ).toBe(3);

  await ok("POST /run", { prompt: "Other", execution: { agentId: "brief" } });
  const group = (await ok(`GET /runs?groupId=${runs[0].groupId}`)).runs;
  expect(group.map(({ runId }) => runId)).toEqual(started.runIds.toReversed());
  expect((await followUp(runs[1].runId, "Less")).turns[1].reply).not.toContain("# Direction");
});

test("one that fails or hangs costs no other, and applying one discards the rest with their work kept", async () => {
  const { ok, settled, read, root } = await bareDaemon();
  const { runIds } = await ok("POST /run", tries("fail", "hang", "good", "edited"));
  const [failed, hanging, good, edited] = runIds;
  expect(await settled(failed)).toMatchObject({ status: "error", label: "fail" });
  expect(await settled(good)).toMatchObject({ status: "plan-ready" });
  fs.writeFileSync(path.join((await settled(edited)).sandbox.path, "mine.txt"), "By hand\n");
  const { sandbox } = await ok(`GET /run/${hanging}`);
  await expect.poll(() => read(path.join(sandbox.path, "a.txt"))).toBe("hang\n");

  await ok(`POST /apply/${good}`);
  expect(read("a.txt")).toBe("good\n");
  const statuses = await Promise.all(runIds.map(async (runId) => (await ok(`GET /run/${runId}`)).status));
  expect(statuses).toEqual(["discarded", "discarded", "applied", "discarded"]);
  expect(await ok(`GET /run/${hanging}/diff`)).toContain("+hang");
  expect(await ok(`GET /run/${edited}/diff`)).toContain("+By hand");
  expect(git(root, "branch", "--list", "clicksmith/*")).toBe("");
});

test("of two applies at once one wins, and a refused one discards nothing", async () => {
  const { ok, refused, settled, root } = await bareDaemon();
  const prompt = 'touch "$CLICKSMITH_RUN_ID"';
  const { runIds } = await ok("POST /run", { ...tries("left", "right"), prompt });
  await Promise.all(runIds.map(settled));
  expect(await refused(`POST /apply/${runIds[0]}`, { files: [] })).toMatchObject({ code: "NO_CHANGES" });
  expect(await settled(runIds[1])).toMatchObject({ status: "plan-ready" });

  const answers = await Promise.all(runIds.map((runId) => refused(`POST /apply/${runId}`)));
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
  expect(git(root, "rev-list", "--count", "HEAD")).toBe("2");
  const runs = await Promise.all(runIds.map(settled));
  expect(runs.map(({ status }) => status)).toEqual(
    answers.map(({ applied }) => (applied ? "applied" : "discarded")),
  );
});

test("variants that a dead daemon left beside an applied one are discarded", async () => {
  const first = await bareDaemon();
  const { runIds } = await first.ok("POST /run", tries("left", "right"));
  const [run] = await Promise.all(runIds.map(first.settled));
  const file = path.join(first.root, ".clicksmith/runs", run.runId, "run.json");
  const { ok } = await first.restart(() =>
    fs.writeFileSync(file, JSON.stringify({ v: 1, ...run, status: "applied" })),
  );
  expect(await ok(`GET /run/${runIds[1]}`)).toMatchObject({ status: "discarded" });
});

test("different agents are named, and get no direction nor each other's model", async () => {
  const { ok, settled } = await bareDaemon();
  const variants = [{ agentId: "sh" }, { agentId: "brief" }];
  const { runIds } = await ok("POST /run", {
    prompt: "true",
    execution: { agentId: "sh", model: "big" },
    variants,
  });
  expect(await Promise.all(runIds.map(settled))).toMatchObject([
    { agentId: "sh", label: "sh · big" },
    { agentId: "brief", label: "brief" },
  ]);
  expect(await ok(`GET /run/${runIds[1]}/plan`)).not.toContain("# Direction");
});

test("a refusal starts none of them, and leaves the session active", async () => {
  const { ok, refused } = await bareDaemon();
  const { sessionId } = await ok("POST /capture", { app: APP, element: markAt("page.html", 3) });
  const submit = (more: object) => refused("POST /submit", { sessionId, ...tries("a", "b"), ...more });
  expect(await submit({ variants: [{}, { agentId: "nobody" }] })).toMatchObject({ code: "UNKNOWN_PROVIDER" });
  for (const more of [
    { variants: [{}] },
    { variants: [{}, {}, {}, {}, {}] },
    { execution: { agentId: "sh", isolation: "inplace" } },
    { execution: { agentId: "sh", mode: "edit", autoApply: true } },
  ])
    expect(await submit(more)).toMatchObject({ status: 400, error: expect.stringMatching(/variant/) });
  expect((await ok("GET /runs")).runs).toEqual([]);
  expect(await ok(`GET /session/${sessionId}`)).toMatchObject({ status: "active" });
});
