import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { DaemonClient } from "@clicksmith/client";
import { execa } from "execa";
import { expect, onTestFinished } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { Cli } from "../../src/support/cli.js";
import { createFixtureApp } from "../../src/support/fixture-app.js";
import { git, listen, scratch } from "../cli/helpers.js";

export const CHECKOUT = fileURLToPath(new URL("../../../..", import.meta.url));

/** Packs what has been built, and gives the files. */
export async function pack() {
  const { stdout } = await execa(process.execPath, [
    path.join(CHECKOUT, "scripts/pack.mjs"),
    scratch("release"),
  ]);
  return stdout.split("\n");
}

/** Installs into a throwaway prefix, and gives the command's path. */
export async function installGlobally(...args: string[]) {
  const prefix = scratch("prefix");
  await execa("npm", ["install", "--global", "--prefix", prefix, "--no-audit", "--no-fund", ...args], {
    cwd: prefix,
  });
  return path.join(prefix, "bin/clicksmith");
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
