// The user's signer, filters and hooks can wait for ever, as for a passphrase.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { processesWith } from "../../../core/test/helpers/processes.js";
import { commitFiles, git, scratchFolder } from "../helpers/bare-daemon.js";
import { project } from "./helpers.js";

/** A program that never ends. It can be seen in `ps` by its path. */
function blocker() {
  const program = path.join(scratchFolder("blocker"), "program");
  fs.writeFileSync(program, "#!/bin/sh\nwhile :; do sleep 1; done\n", { mode: 0o755 });
  return { program, isRunning: () => isRunning(program) };
}

const BLOCKERS = {
  signer(root) {
    const { program, isRunning } = blocker();
    git(root, "config", "commit.gpgSign", "true");
    git(root, "config", "gpg.program", program);
    return isRunning;
  },
  hook(root) {
    const program = path.join(root, ".git/hooks/pre-commit");
    const word = `hook-of-${path.basename(root)}`;
    fs.mkdirSync(path.dirname(program), { recursive: true });
    fs.writeFileSync(program, `#!/bin/sh\nsh -c 'while :; do sleep 1; done' ${word}\n`, { mode: 0o755 });
    return () => isRunning(word);
  },
  filter(root) {
    const { program, isRunning } = blocker();
    git(root, "config", "filter.slow.smudge", program);
    return isRunning;
  },
};

describe.each([true, false])("with bubblewrap %s", (bubblewrap) => {
  describe.each(Object.keys(BLOCKERS))("an apply whose %s blocks", (kind) => {
    async function blocked() {
      const daemon = await project(bubblewrap, { files: { ".gitattributes": "*.slow filter=slow\n" } });
      const { runId } = await daemon.run("echo 1 > b.slow");
      const head = git(daemon.root, "rev-parse", "HEAD");
      const isBlocking = BLOCKERS[kind](daemon.root);
      const applying = daemon.refused(`POST /apply/${runId}`, {}).catch(() => undefined);
      await expect.poll(isBlocking).toBe(true);
      const expectUnchanged = async () => {
        await expect.poll(isBlocking).toBe(false);
        expect([git(daemon.root, "rev-parse", "HEAD"), git(daemon.root, "status", "--short")]).toEqual([
          head,
          "",
        ]);
      };
      return { ...daemon, runId, applying, expectUnchanged };
    }

    test("holds up no other run, and can be canceled", async () => {
      const { run, ok, runId, applying, expectUnchanged } = await blocked();
      const other = await run("echo 2 > c.txt");
      expect(other.status).toBe("plan-ready");
      await ok(`POST /discard/${other.runId}`);
      await ok(`POST /cancel/${runId}`);
      expect(await applying).toMatchObject({ applied: false, code: "CANCELED" });
      await expectUnchanged();
    });

    test("does not hold up a stop", async () => {
      const { close, expectUnchanged } = await blocked();
      await close();
      await expectUnchanged();
    });
  });

  test("a filter that blocks a checkout ends when the caller gives up, and no run starts", async () => {
    const { root, url, config, ok } = await project(bubblewrap);
    commitFiles(root, { ".gitattributes": "*.slow filter=slow\n", "a.slow": "1\n" });
    const isBlocking = BLOCKERS.filter(root);
    const caller = new AbortController();
    const submitted = fetch(`${url}/run`, {
      method: "POST",
      headers: { authorization: `Bearer ${config.token}`, "content-type": "application/json" },
      body: JSON.stringify({ prompt: "echo 1 > b.txt", execution: { agentId: "sh" } }),
      signal: caller.signal,
    });
    await expect.poll(isBlocking).toBe(true);
    caller.abort();
    await expect(submitted).rejects.toThrow("aborted");
    await expect.poll(isBlocking).toBe(false);
    expect((await ok("GET /runs")).runs).toEqual([]);
  });
});

function isRunning(word: string) {
  return processesWith(word).length > 0;
}
