import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  createDaemonTestContext,
  createRepository,
  replyOf,
  scriptedProviders,
} from "../../src/testing/index.js";

const READ = "cat CLAUDE.local.md page.txt node_modules/dep";
/** Notes what it reads as it starts, as an agent reads its instructions, and leaves a sign that it has. */
const WRAPPER = `export AT_START="$(${READ})"; touch "$SIGNS/$CLICKSMITH_PROCESS"; exec "$@"`;
const execution = { agentId: "claude", modeId: "bypassPermissions" };

async function start(bubblewrap) {
  const tmpDir = process.env.TEST_SCRATCH;
  const repository = await createRepository({
    tmpDir,
    files: { ".gitignore": "node_modules\n*.local.md\n", "page.txt": "b" },
  });
  repository.write({ "CLAUDE.local.md": "a", "node_modules/dep": "c" });
  const [signs, state, userStateDir] = ["signs-", "state-", "user-"].map((name) =>
    fs.mkdtempSync(path.join(tmpDir, name)),
  );
  const script = [{ shell: `printf '%s ' "$AT_START"; ${READ}` }, { say: "{result}" }];
  const [scripted] = scriptedProviders({ claude: script }, state);
  const args = ["-c", WRAPPER, "sh", scripted.command, ...scripted.args];
  const providers = [{ ...scripted, command: "sh", args, env: { SIGNS: signs }, stateDirs: [signs, state] }];
  const { client, cleanup } = await createDaemonTestContext({
    tmpDir,
    cwd: repository.root,
    bubblewrap,
    providers,
    userStateDir,
  });
  onTestFinished(cleanup);

  const run = async (options) => {
    const { runId } = await client.run({ prompt: "Look", execution: options });
    const { status, error, conversationId } = await client.waitForRun(runId);
    const reply = replyOf(await client.getTimeline(conversationId));
    await client.discard(runId);
    return { status, error, reply };
  };
  const prepare = (options, variants?) => client.call("prepare", { execution: options, variants });
  return {
    client,
    repository,
    run,
    prepare,
    starts: () => fs.readdirSync(signs).length,
    waitingProcess: () => recordedProcess(userStateDir),
  };
}

test.each([true, false])(
  "the agent that started while the user typed does the run, unless its instructions have changed, with bubblewrap: %s",
  async (bubblewrap) => {
    const { repository, run, prepare, starts } = await start(bubblewrap);
    await prepare(execution);
    await expect.poll(starts).toBe(1);
    expect([(await run(execution)).reply, starts()]).toEqual(["abc abc", 1]);

    await prepare(execution);
    await expect.poll(starts).toBe(2);
    repository.write({ "CLAUDE.local.md": "new " });
    expect([(await run(execution)).reply, starts()]).toEqual(["new bc new bc", 3]);
  },
);

test.each([{ model: "another" }, { mode: "edit" }, { isolation: "branch" }, { isolation: "inplace" }])(
  "an agent that waits is replaced by a cold one when the submit says %o",
  async (change) => {
    const { run, prepare, starts, waitingProcess } = await start(true);
    await prepare(execution);
    await expect.poll(starts).toBe(1);
    const waiting = waitingProcess();
    expect([(await run({ ...execution, ...change })).reply, starts()]).toEqual(["abc abc", 2]);
    expect(waitingProcess()).not.toBe(waiting);
  },
);

test("an agent that no submit comes for is ended after three minutes", async () => {
  const { prepare, starts, waitingProcess } = await start(true);
  const timers = vi.spyOn(globalThis, "setTimeout");
  onTestFinished(() => timers.mockRestore());
  await prepare(execution);
  await expect.poll(starts).toBe(1);
  expect(waitingProcess()).toBeDefined();
  for (const [callback, ms] of timers.mock.calls) if (ms === 3 * 60_000) callback();
  await expect.poll(waitingProcess).toBeUndefined();
});

test("instructions and dependencies that first appear while the user types are in the sandbox", async () => {
  const { repository, run, prepare, starts } = await start(true);
  for (const name of ["CLAUDE.local.md", "node_modules"])
    fs.rmSync(path.join(repository.root, name), { recursive: true });
  await prepare(execution);
  await expect.poll(starts).toBe(1);
  repository.write({ "CLAUDE.local.md": "x", "node_modules/dep": "y" });
  expect((await run(execution)).reply).toBe("xby xby");
});

test.each([true, false])(
  "however warnings, edits and submits race, an agent sees today's files, with bubblewrap: %s",
  async (bubblewrap) => {
    const { repository, run, prepare } = await start(bubblewrap);
    const uncommitted = { ...execution, includeUncommitted: true };
    for (let round = 0; round < Number(process.env.RACE_ROUNDS ?? 5); round++) {
      const dice = createHash("sha256").update(`round ${round}`).digest().subarray(0, 6);
      for (const [step, die] of dice.entries()) {
        // Few values, so that the files also come back to what they were.
        const text = `${die % 2}`;
        const moves: (() => unknown)[] = [
          () => prepare(execution),
          () => prepare(uncommitted),
          () => repository.write({ "page.txt": text }),
          () => repository.write({ "CLAUDE.local.md": text }),
          () => repository.commit({ "page.txt": `${round}.${step}` }),
          // Only moves the next step among the daemon's; nothing waits for it.
          () => new Promise((resolve) => setTimeout(resolve, die / 2)),
        ];
        await moves[(die >> 1) % moves.length]();
      }
      const files = ["CLAUDE.local.md", "page.txt", "node_modules/dep"]
        .map((name) => repository.read(name))
        .join("");
      const [result] = await Promise.all([run(uncommitted), prepare(dice[0] % 2 ? uncommitted : execution)]);
      expect({ round, ...result }).toEqual({ round, status: "plan-ready", reply: `${files} ${files}` });
    }
  },
);

test.each([`it's "$(date)" \`id\` \\ * $HOME\n-é 中`, "long ".repeat(5000).trim()])(
  "a command gets its arguments and variables as they are, and no input (%#)",
  async (prompt) => {
    const report = `console.log(JSON.stringify({
      args: process.argv.slice(1), odd: process.env["a:b"], input: fs.readFileSync(0, "utf8")
    })); console.error(process.env.words); process.exit(7)`;
    const args = ["-e", report, "{prompt}", "", "last"];
    const env = { "a:b": "c", words: "mine", LC_ALL: "xx_XX.UTF-8" };
    const { client, run, waitingProcess } = await preparedFor(() => ({
      command: process.execPath,
      args,
      env,
    }));
    const runId = await run(prompt);
    expect(await client.waitForRun(runId)).toMatchObject({
      exitCode: 7,
      error: "tool exited with code 7: mine",
    });
    expect(JSON.parse(await client.getPlan(runId))).toEqual({
      args: [prompt, "", "last"],
      odd: "c",
      input: "",
    });
    expect(waitingProcess()).toBeUndefined();
  },
);

/** A daemon that has been told to expect a run of this command. */
async function preparedFor(provider, files = {}) {
  const tmpDir = process.env.TEST_SCRATCH;
  const { root, write } = await createRepository({ tmpDir, files: { ".gitignore": "agent.*\n" } });
  write(files);
  const providers = [{ id: "tool", ...provider(root) }];
  const userStateDir = fs.mkdtempSync(path.join(tmpDir, "user-"));
  const { client, cleanup } = await createDaemonTestContext({ tmpDir, cwd: root, providers, userStateDir });
  onTestFinished(cleanup);
  await client.prepare({ execution: { agentId: "tool" } });
  await expect.poll(() => fs.readdirSync(path.join(root, ".clicksmith/worktrees")).length).toBe(2);
  const run = async (prompt = "Go") => (await client.run({ prompt, execution: { agentId: "tool" } })).runId;
  return { root, client, run, waitingProcess: () => recordedProcess(userStateDir) };
}

test("a command's script that is saved while the user types runs as it is now", async () => {
  const { root, client, run } = await preparedFor(
    (root) => ({ command: "sh", args: [path.join(root, "agent.sh")] }),
    { "agent.sh": "echo old" },
  );
  // As most editors save.
  fs.writeFileSync(path.join(root, "agent.tmp"), "echo new");
  fs.renameSync(path.join(root, "agent.tmp"), path.join(root, "agent.sh"));
  const runId = await run();
  await client.waitForRun(runId);
  expect((await client.getPlan(runId)).trim()).toBe("new");
});

test("a command in the spare is canceled, and ended by a signal, as any other", async () => {
  const script = "test -e again && kill -9 $$; touch again; echo up; sleep 600";
  const { client, run, waitingProcess } = await preparedFor(() => ({ command: "sh", args: ["-c", script] }));
  const runId = await run();
  const { sandbox } = await client.getRun(runId);
  await expect.poll(() => fs.existsSync(path.join(sandbox.path, "again"))).toBe(true);
  await client.cancel(runId);
  expect(await client.waitForRun(runId)).toMatchObject({ status: "canceled" });
  expect(waitingProcess()).toBeUndefined();
  await client.followUp(runId, { prompt: "Again" });
  expect((await client.waitForRun(runId)).error).toBe("tool was ended by SIGKILL.");
});

/** The id of the one launched process that the daemon has, from the record that it keeps of each. */
function recordedProcess(userStateDir) {
  return fs.readdirSync(path.join(userStateDir, "processes")).find((name) => !name.includes("."));
}

test.each([false, true])(
  "each variant gets a spare and an agent of its own, with uncommitted work: %s",
  async (includeUncommitted) => {
    const { client, repository, prepare, starts } = await start(false);
    if (includeUncommitted) repository.write({ "page.txt": "B" });
    const request = { execution: { ...execution, includeUncommitted }, variants: [{}, {}, {}] };
    await prepare(request.execution, request.variants);
    await expect.poll(starts).toBe(3);
    const { runIds } = await client.run({ prompt: "Look", ...request });
    for (const runId of runIds) {
      const { conversationId } = await client.waitForRun(runId);
      expect(replyOf(await client.getTimeline(conversationId))).toBe(
        includeUncommitted ? "aBc aBc" : "abc abc",
      );
    }
    expect(starts()).toBe(3);
  },
);

test("the spares of variants go when the request is single after all", async () => {
  const { repository, run, prepare, starts } = await start(false);
  const checkouts = () =>
    fs
      .readdirSync(path.join(repository.root, ".clicksmith/worktrees"))
      .filter((name) => !name.startsWith("."));
  await prepare(execution, [{}, {}, {}, {}]);
  await expect.poll(starts).toBe(4);
  await prepare(execution, [{}, {}]);
  await expect.poll(checkouts).toHaveLength(2);
  expect([(await run(execution)).reply, starts()]).toEqual(["abc abc", 4]);
  await expect.poll(checkouts).toHaveLength(1);

  // Toggled faster than they can be made or removed
  for (const variants of [[{}, {}, {}], undefined, [{}, {}, {}]]) await prepare(execution, variants);
  await expect.poll(starts).toBeGreaterThanOrEqual(7);
  await expect.poll(checkouts).toHaveLength(3);
});
