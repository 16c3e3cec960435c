import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import { expect, onTestFinished, test } from "vitest";
import which from "which";
import { fromLsof, listenersOf } from "../../src/dev/listening-ports.js";

const SERVER = `const server = require("net").createServer().listen(0, "127.0.0.1", () => console.log("%s", String(server.address().port)))`;

test.for([
  ["this system's way", listenersOf],
  ["lsof, as on macOS", fromLsof],
])("%s finds the port of a command's child, and no other", async ([, find], { skip }) => {
  skip(find === fromLsof && !which.sync("lsof", { nothrow: true }), "lsof is not installed");
  const other = net.createServer().listen(0, "127.0.0.1");
  const shell = spawn("sh", ["-c", '"$0" -e "$1"; true', process.execPath, SERVER], { detached: true });
  onTestFinished(() => {
    other.close();
    process.kill(-Number(shell.pid));
  });
  const port = Number(await once(shell.stdout, "data"));
  expect((await find(shell.pid)).map((each) => each.port)).toEqual([port]);
});
