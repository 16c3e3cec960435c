import fs from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { writeFiles } from "../../src/support/fixture-app.js";
import { CHECKOUT, example } from "../../src/support/manual.js";
import { scratch } from "../cli/helpers.js";

const PROGRAM = `import { createDaemonTestContext, replyOf } from "@clicksmith/daemon/testing";
const providers = [{ id: "shout", driver: "lines", command: "sh", args: ["-c", "while read -r line; do echo $line!; done"] }];
const { client, daemon, cwd, cleanup } = await createDaemonTestContext({ tmpDir: process.env.TEST_SCRATCH, providers });

const element = { locator: { kind: "source", file: "README.md", line: 1 }, el: { tag: "h1" } };
const { sessionId } = await client.capture({ app: { url: "", route: "" }, element });
const counts = [await client.countMarks(sessionId), await daemon.service.countMarks({ sessionId })];
const refusal = await client.countMarks("none").catch(({ code }) => code);

const { id } = await client.createAgent({ provider: "shout", cwd, initialPrompt: "One" });
await client.sendMessage(id, "Two");
await client.waitForAgentIdle(id);
console.log(JSON.stringify({ counts, refusal, reply: replyOf(await client.getTimeline(id)) }));
await cleanup();
`;

test("in a copy of the built packages, its steps add an operation and a driver", async () => {
  const copy = scratch("checkout");
  // The links between the packages are relative, so they lead to the copies.
  for (const name of ["packages", "tsconfig.base.json"]) {
    fs.cpSync(path.join(CHECKOUT, name), path.join(copy, name), { recursive: true, verbatimSymlinks: true });
  }
  fs.symlinkSync(path.join(CHECKOUT, "node_modules"), path.join(copy, "node_modules"), "junction");
  const packages = path.join(copy, "packages");
  const insert = (file: string, after: RegExp, code: string) => {
    const source = fs.readFileSync(path.join(packages, file), "utf8");
    writeFiles(packages, { [file]: source.replace(after, (found) => found + code) });
  };
  const build = (name: string) => execa("npm", ["run", "build"], { cwd: path.join(packages, name) });

  insert(
    "protocol/src/operations/sessions.ts",
    /Operations = \{\n/,
    example("CONTRIBUTING.md", "Add an operation"),
  );
  insert("protocol/src/shapes/provider.ts", /DriverId = z\.enum\(\[/, '"lines", ');
  await build("protocol");
  const { stdout: complaints } = await build("core").catch((error) => error);
  expect(complaints).toMatch(/registry\.ts.*lines/);
  expect(complaints).toMatch(/sessions\.ts[^]*countMarks/);

  insert(
    "core/src/marks/sessions.ts",
    /class Sessions .*\n/,
    example("CONTRIBUTING.md", "Add an operation", 2),
  );
  writeFiles(packages, {
    "core/src/agents/drivers/lines/driver.ts": example("CONTRIBUTING.md", "Add a driver"),
  });
  insert(
    "core/src/agents/drivers/registry.ts",
    /LOADERS: .*\n/,
    example("CONTRIBUTING.md", "Add a driver", 2),
  );
  await build("core");

  const { stdout } = await execa(process.execPath, ["--input-type=module", "-e", PROGRAM], {
    cwd: path.join(packages, "daemon"),
  });
  expect(JSON.parse(stdout)).toEqual({
    counts: [{ count: 1 }, { count: 1 }],
    refusal: "SESSION_NOT_FOUND",
    reply: '"Two"!',
  });
});
