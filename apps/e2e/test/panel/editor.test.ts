import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { usePanels } from "./helpers.js";

const open = usePanels();

test("file:line opens the editor at that place, and an editor that cannot open says why", async () => {
  const folder = fs.mkdtempSync(path.join(process.env.TEST_SCRATCH, "editors-"));
  const [editor, spaced, log] = ["code", "my editor/code", "arguments"].map((name) =>
    path.join(folder, name),
  );
  for (const file of [editor, spaced]) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, `#!/bin/sh\nprintf '%s\\n' "$@" > "${log}"\n`, { mode: 0o755 });
  }
  const opened = () => fs.readFileSync(log, "utf8").trimEnd().split("\n");
  onTestFinished(() => void vi.unstubAllEnvs());

  const file = "my pages/$(a) b.html";
  const { mark, press, cwd, expectText } = await open({ files: { [file]: "<p>\n  <b>Hi</b>\n</p>\n" } });
  await mark({ locator: { kind: "source", file, line: 2, column: 2 } });
  const openWith = (command) => {
    vi.stubEnv("LAUNCH_EDITOR", command);
    return press(`${file}:2`);
  };
  const place = ["-r", "-g", `${path.join(cwd, file)}:2:3`];

  await openWith(spaced);
  await expect.poll(opened).toEqual(place);
  await openWith(`${editor} --wait`);
  await expect.poll(opened).toEqual(["--wait", ...place]);
  await openWith("no-such-editor");
  await expectText("alert", undefined, "'no-such-editor' command does not exist");
  await openWith("nvim");
  await expectText("alert", undefined, "nvim needs a terminal");
});
