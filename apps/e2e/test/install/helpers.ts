import fs from "node:fs";
import path from "node:path";
import { DaemonClient } from "@clicksmith/client";
import { execa } from "execa";
import { expect, onTestFinished } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { Cli } from "../../src/support/cli.js";
import { createFixtureApp } from "../../src/support/fixture-app.js";
import { CHECKOUT } from "../../src/support/manual.js";
import { git, listen, scratch } from "../cli/helpers.js";
import { shellIn } from "../manual/helpers.js";

/** Packs what has been built, and gives the files. */
export async function pack() {
  const { stdout } = await execa(process.execPath, [
    path.join(CHECKOUT, "scripts/pack.mjs"),
    scratch("release"),
  ]);
  return stdout.split("\n");
}

/** A shell with no `clicksmith` yet, whose global installs go to a throwaway prefix. `bin` is where it will be. */
export function installingShell(cwd: string) {
  const prefix = scratch("prefix");
  const env = {
    PATH: path.join(prefix, "bin") + path.delimiter + process.env.PATH,
    npm_config_prefix: prefix,
    npm_config_registry: process.env.npm_config_registry,
    npm_config_offline: "false",
    npm_config_audit: "false",
    npm_config_fund: "false",
  };
  return { ...shellIn(cwd, { clicksmith: undefined }, env), bin: path.join(prefix, "bin/clicksmith") };
}

/** The installed command serves the picker and the panel to another project, and runs the loop there. */
export async function expectWholeLoop(bin: string) {
  expect(fs.realpathSync(bin).startsWith(CHECKOUT)).toBe(false);
  const { root } = await createFixtureApp("react");
  const cli = new Cli(root, { bin });
  const dev = cli.run(["dev", "--json", "--no-open", "--port", "0"]);
  onTestFinished(async () => {
    dev.kill("SIGINT");
    await dev;
  });
  const output = listen(dev);
  await expect.poll(() => output.stdout, { timeout: 90_000 }).toContain("\n");
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(JSON.parse(output.stdout).appUrl, { waitUntil: "commit" });
  await page.locator("clicksmith-picker").waitFor({ state: "attached", timeout: 90_000 });

  // Only the panel can turn the picker's offer into a mark.
  await page.getByRole("heading", { name: "Hello" }).click({ modifiers: ["Alt"] });
  const client = await DaemonClient.discover({ cwd: root });
  await expect.poll(async () => (await client.listSessions()).sessions[0]?.elements.length).toBe(1);
  const { file, line } = (await client.listSessions()).sessions[0].elements[0].locator;

  await cli.ok("run", "text #1 Installed", "--agent", "direct", "--at", `${file}:${line}`);
  await cli.ok("apply");
  await page.getByRole("heading", { name: "Installed" }).waitFor();
  expect(git(root, "log", "-1", "--format=%s")).toContain("Installed");
}
