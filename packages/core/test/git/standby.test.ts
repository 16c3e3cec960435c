import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { text as readAll } from "node:stream/consumers";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import which from "which";
import { git, gitLine, startGit } from "../../src/git/git.js";
import { Standby, standby } from "../../src/git/standby.js";
import { scratchFolder, scratchRepo } from "../helpers/scratch.js";

const children = () =>
  fs.readFileSync(`/proc/self/task/${process.pid}/children`, "utf8").split(" ").filter(Boolean);
const alias = (line) => ["-c", `alias.it=!${line}`, "it"];

async function fill(shells = standby) {
  shells.expect();
  await expect.poll(() => children().length).toBe(16);
  return children();
}

describe.runIf(process.platform === "linux")("git in a shell that waited", () => {
  afterEach(() => standby.release());

  test.each([true, false])(
    "is that very process, and leads a session only if detached: %s",
    async (detached) => {
      const cwd = scratchRepo();
      const waiting = await fill();
      const [pid, , , , , session] = (await gitLine(alias("cat /proc/$PPID/stat"), { cwd, detached })).split(
        " ",
      );
      expect(waiting).toContain(pid);
      expect(session === pid).toBe(detached);
    },
  );

  test("gets its folder, arguments, variables and input as they are", async () => {
    const pieces = [
      ..."'\"\\$`;&|<>()*?~#!\n\r\t -=%é\u0081\u0088中".split(""),
      "😀",
      "$(touch made)",
      "'\\''",
      "${HOME}",
    ];
    const parent = scratchFolder();
    await fill();
    for (let seed = 0; seed < 5; seed++) {
      const dice = createHash("sha512").update(`seed ${seed}`).digest().subarray(0, 24);
      const text = [...dice].map((die) => pieces[die % pieces.length]).join("");
      const cwd = path.join(parent, text);
      fs.mkdirSync(cwd);
      const show = alias(`f() { printf '%s\\0' "$(pwd -P; echo .)" "$1" "$TEXT"; cat; }; f`);
      const env = { TEXT: text, GIT_CEILING_DIRECTORIES: parent };
      const { stdout } = await git([...show, text], { cwd, env, input: dice });
      expect(stdout).toEqual(Buffer.concat([Buffer.from(`${cwd}\n.\0${text}\0${text}\0`), dice]));
      expect(fs.readdirSync(cwd)).toEqual([]);
    }
  });

  test("answers and fails as any other", async () => {
    const cwd = scratchRepo();
    await fill();
    expect(await git(["config", "no.such"], { cwd, okCodes: [1] })).toMatchObject({ exitCode: 1 });
    await expect(git(["cat-file", "-t", "nothing"], { cwd })).rejects.toThrow(
      /git cat-file failed: .*nothing/,
    );
    expect(await gitLine(["rev-parse", "--git-dir"], { cwd, env: { PATH: undefined } })).toBe(".git");
    const gone = path.join(cwd, "gone");
    await expect(git(["status"], { cwd: gone, okCodes: [1, 2, 128] })).rejects.toThrow(gone);
  });

  test("finds a relative folder", async () => {
    const cwd = scratchRepo();
    const before = process.cwd();
    process.chdir(cwd);
    onTestFinished(() => process.chdir(before));
    await fill();
    expect(await gitLine(["rev-parse", "--show-toplevel"], { cwd: "." })).toBe(cwd);
  });

  test("does not wait for a process that git has left with its input", async () => {
    const cwd = scratchRepo();
    await fill();
    const leave = alias("exec 4<&0; sleep 600 <&4 >/dev/null 2>&1 & echo $!");
    const { stdout, done } = startGit(leave, { cwd }, "pipe");
    const [pid] = await once(stdout, "data");
    onTestFinished(() => void process.kill(Number(pid)));
    expect(await done).toMatchObject({ exitCode: 0 });
  });

  test.each(["dash", "bash", "busybox"].flatMap((name) => which.sync(name, { nothrow: true }) ?? []))(
    "gets today's variables and none of the shell's complaints, if sh is %s",
    async (program) => {
      const sh = path.join(scratchFolder(), "sh");
      fs.symlinkSync(program, sh);
      const odd = { UID: "7", SHELLOPTS: "noexec", OPTIND: "x", LC_ALL: "xx_XX.UTF-8", "a.b": "" };
      for (const [name, value] of Object.entries({ ...odd, KEPT: "kept", CHANGED: "old", GONE: "old" }))
        vi.stubEnv(name, value);
      const shells = new Standby(sh);
      onTestFinished(() => shells.release().then(() => void vi.unstubAllEnvs()));
      await fill(shells);

      const read = async (name) => {
        const { stdout, stderr } = shells.start({
          args: [`--config-env=a.b=${name}`, "config", "a.b"],
          cwd: "/",
          env: { ...process.env, EUID: "7", CHANGED: "new", GONE: undefined },
          stdin: "ignore",
          detached: false,
        });
        return (await Promise.all([readAll(stdout), readAll(stderr)])).join("");
      };
      expect([await read("KEPT"), await read("CHANGED")]).toEqual(["kept\n", "new\n"]);
      expect(await read("GONE")).toContain("GONE");
    },
  );

  test("leaves no process once it is released", async () => {
    await fill();
    await standby.release();
    expect(children()).toEqual([]);
  });
});
