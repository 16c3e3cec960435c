import path from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { createServer } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { linkPackages } from "../../src/support/link-packages.js";
import { git, project, scratch } from "../cli/helpers.js";

const modules = fileURLToPath(new URL("../../node_modules", import.meta.url));

test("run, apply and revert change the page of create-vite's React template, and change it back", async () => {
  const parent = scratch();
  const create = [
    path.join(modules, "create-vite/index.js"),
    "app",
    "--template",
    "react",
    "--no-interactive",
  ];
  await execa(process.execPath, create, { cwd: parent });
  const { repo, cli } = await project({ from: path.join(parent, "app"), files: {} });
  const needed = ["react", "react-dom", "vite", "@vitejs/plugin-react"];
  linkPackages(repo.root, Object.fromEntries(needed.map((name) => [name, name])), []);
  const vite = await (
    await createServer({ root: repo.root, logLevel: "silent", server: { host: "127.0.0.1", port: 0 } })
  ).listen();
  onTestFinished(() => vite.close());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(vite.resolvedUrls.local[0]);
  const heading = () => page.locator("h1").textContent();
  expect(await heading()).toBe("Get started");
  const original = git(repo.root, "rev-parse", "HEAD^{tree}");

  const line =
    repo
      .read("src/App.jsx")
      .split("\n")
      .findIndex((text) => text.includes("<h1>")) + 1;
  await cli.ok("run", "--agent", "direct", "--at", `src/App.jsx:${line}`, "text #1 Hello from a sandbox");
  await page.reload();
  expect(await heading()).toBe("Get started");

  await cli.ok("apply");
  await expect.poll(heading).toBe("Hello from a sandbox");

  await cli.ok("revert");
  await expect.poll(heading).toBe("Get started");
  expect(git(repo.root, "rev-parse", "HEAD^{tree}")).toBe(original);
  expect(git(repo.root, "status", "--porcelain")).toBe("");
});
