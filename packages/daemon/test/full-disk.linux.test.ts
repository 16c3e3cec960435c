import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import { DaemonClient } from "@clicksmith/client";
import { expect, onTestFinished, test } from "vitest";
import { APP, markAt, scratchFolder, scratchRepo } from "./helpers/bare-daemon.js";

async function onSmallDisk() {
  const cwd = scratchRepo();
  const disk = [
    "--dev-bind",
    "/",
    "/",
    "--size",
    `${4 * 1024 * 1024}`,
    "--tmpfs",
    path.join(cwd, ".clicksmith"),
  ];
  const script = path.join(import.meta.dirname, "helpers/small-disk-daemon.mjs");
  const child = spawn("bwrap", [...disk, process.execPath, script], {
    cwd,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = readline.createInterface(child.stdout);
  const client = new DaemonClient(JSON.parse((await once(lines, "line"))[0]));
  onTestFinished(async () => {
    await client.close();
    child.stdin.end();
    await once(child, "close");
  });
  const tell = (line: string) => {
    child.stdin.write(`${line}\n`);
    return once(lines, "line");
  };
  return { cwd, client, fill: () => tell("fill"), free: () => tell("free") };
}

const execution = { agentId: "sh" };

test("a full disk refuses a mark, a submit and an apply by name, and costs nothing that was stored", async () => {
  const { cwd, client, fill, free } = await onSmallDisk();
  const { runId } = await client.waitForRun(
    (await client.run({ prompt: "echo two > a.txt", execution })).runId,
  );
  const { sessionId } = await client.capture({ app: APP, element: markAt("a.txt", 1) });

  await fill();
  const full = { message: expect.stringMatching(/space/) };
  await expect(client.capture({ app: APP, element: markAt("a.txt", 1) })).rejects.toMatchObject({
    ...full,
    code: "STORAGE_FAILED",
  });
  await expect(client.submit({ sessionId, prompt: "true", execution })).rejects.toThrow(
    /space|unable to write/,
  );
  await expect(client.apply(runId)).rejects.toMatchObject({ ...full, code: "STORAGE_FAILED" });
  expect(fs.readFileSync(path.join(cwd, "a.txt"), "utf8")).toBe("one\n");

  await free();
  expect(await client.getSession(sessionId)).toMatchObject({ status: "active", elements: [{ id: 1 }] });
  expect((await client.listRuns()).runs).toHaveLength(1);
  await client.apply(runId);
  expect(fs.readFileSync(path.join(cwd, "a.txt"), "utf8")).toBe("two\n");
});

test("a disk that fills during a turn fails it, tells whoever waits, and keeps its work", async () => {
  const { cwd, client, fill, free } = await onSmallDisk();
  const gate = path.join(scratchFolder(), "go");
  const { runId } = await client.run({
    prompt: `echo two > a.txt; echo ready; until [ -e '${gate}' ]; do sleep 0.05; done`,
    execution,
  });
  await expect.poll(() => client.getLog(runId)).toContain("ready");
  const ended = client.waitForRun(runId);

  await fill();
  fs.writeFileSync(gate, "");
  await expect
    .poll(() => client.getRun(runId))
    .toMatchObject({ status: "error", error: expect.stringMatching(/space/) });
  await free();
  expect((await ended).status).toBe("error");
  await client.apply(runId);
  expect(fs.readFileSync(path.join(cwd, "a.txt"), "utf8")).toBe("two\n");
});
