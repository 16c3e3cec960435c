import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { afterEach, describe, expect, test } from "vitest";
import { git, gitLine } from "../../src/git/git.js";
import { standby } from "../../src/git/standby.js";
import { scratchFolder, scratchRepo } from "../helpers/scratch.js";

const children = () =>
  fs.readFileSync(`/proc/self/task/${process.pid}/children`, "utf8").split(" ").filter(Boolean);
const alias = (line) => ["-c", `alias.it=!${line}`, "it"];

async function fill() {
  standby.expect();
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
    const gone = path.join(cwd, "gone");
    await expect(git(["status"], { cwd: gone, okCodes: [1, 2, 128] })).rejects.toThrow(gone);
  });

  test("leaves no process once it is released", async () => {
    await fill();
    await standby.release();
    expect(children()).toEqual([]);
  });
});
