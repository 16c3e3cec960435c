// A branch or worktree in the user's own tab.
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { accessibilityFaults } from "../../src/support/axe.js";
import { launchChromium } from "../../src/support/chromium.js";
import { Cli } from "../../src/support/cli.js";
import { configureWriter, startDev } from "../../src/support/dev-session.js";
import { createFixtureApp, git, writeFiles } from "../../src/support/fixture-app.js";
import { IS_SLOW } from "../slow.js";
import { controlsOf } from "./helpers.js";

const title = (words: string) => ({ "src/Title.jsx": `export const Title = () => <h1>${words}</h1>;\n` });

function addWorktree(root: string, branch: string, committed: Record<string, string>) {
  const folder = `${root} ${branch}`;
  git(root, "worktree", "add", "-q", "-b", branch, folder);
  writeFiles(folder, committed);
  git(folder, "add", "-A");
  git(folder, "commit", "-qm", `Work on ${branch}`);
  return folder;
}

test.runIf(IS_SLOW)(
  "from the panel's list: consent, saves, fetched commits, a follow-up and Apply",
  async () => {
    const app = await createFixtureApp("react", { files: title("Mine") });
    configureWriter(app, { defaultAgent: "writer" });
    const folder = addWorktree(app.root, "theirs", title("Theirs"));
    const dev = await startDev(app);
    onTestFinished(() => dev.stop());
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await dev.open(browser);
    const panel = page.frameLocator('iframe[title="ClickSmith"]');
    const { find, press, ask, expectText, expectStatus } = controlsOf(panel);
    const expectTitle = (words) => expect.poll(() => page.locator("h1").allInnerTexts()).toEqual([words]);
    const expectAccessible = async () => expect(await accessibilityFaults(page.frames().at(-1))).toEqual([]);

    await page.getByRole("textbox", { name: "Name" }).fill("Kept");
    await page.locator("h1").click({ modifiers: ["Alt"], position: { x: 10, y: 10 } });
    await press("Remove #1");
    await press("History");
    await press("Preview a branch or worktree");
    await expectText("list", "Branches and worktrees", "theirs");
    await expectAccessible();
    await find("list", "Branches and worktrees").getByRole("button").click();
    await expectText("region", "Changes", "Theirs");
    await expectText("alert", undefined, "None of this code has run. A preview is your consent");
    await expectText("alert", undefined, "copies of your .env files, and the network is open");
    await expectAccessible();
    await expectTitle("Mine");
    await press("Allow and preview");
    await expectTitle("Theirs");

    writeFiles(folder, title("Saved"));
    await expectTitle("Saved");
    await expectText("region", "Changes", "Saved");
    expect(await page.getByRole("textbox", { name: "Name" }).inputValue()).toBe("Kept");

    // What the user drops stays dropped through a save.
    const keepsExtra = find("checkbox", "Keep extra.txt");
    writeFiles(folder, { "extra.txt": "" });
    await keepsExtra.uncheck();
    await expect.poll(async () => (await dev.client.getPreview()).preview?.files).toEqual(["src/Title.jsx"]);
    writeFiles(folder, title("Saved again"));
    await expectTitle("Saved again");
    await expect.poll(() => keepsExtra.isChecked()).toBe(false);
    await keepsExtra.check();
    await expect.poll(async () => (await dev.client.getPreview()).preview?.files).toBeUndefined();

    // The page can ask for After, and that must not count as consent.
    await find("radio", "Before").click();
    await expectTitle("Mine");
    git(folder, "commit", "-qam", "Save");
    const other = `${folder} other`;
    git(folder, "worktree", "add", "-q", "-b", "other", other);
    writeFiles(other, title("Fetched"));
    git(other, "commit", "-qam", "Elsewhere");
    git(folder, "merge", "-q", "other");
    await expectText("alert", undefined, "It has new commits from elsewhere.");
    const flip = page.waitForResponse((response) => response.url().includes("/preview/"));
    await page.keyboard.press("ControlOrMeta+Shift+Comma");
    expect((await (await flip).json()).code).toBe("NEEDS_CONSENT");
    await expectTitle("Mine");
    await press("Allow and preview");
    await expectTitle("Fetched");

    await ask(JSON.stringify(title("Refined")));
    await expectTitle("Refined");
    await press("Apply");
    await expectStatus("Applied");
    expect(git(app.root, "show", "HEAD:src/Title.jsx")).toContain("Refined");
    expect(fs.readFileSync(path.join(folder, "src/Title.jsx"), "utf8")).toContain("Fetched");
  },
);

test("`preview` says that it is the consent, and the second server restarts after the import", async () => {
  const server = (words: string) => ({
    "server.js": `require("http").createServer((_, response) => response.setHeader("content-type", "text/html").end("${words}")).listen(process.argv[2]);\n`,
  });
  const manifest = JSON.stringify({ scripts: { dev: "node server.js {{PORT}}" } });
  const app = await createFixtureApp("server", { files: { "package.json": manifest, ...server("Mine") } });
  configureWriter(app);
  git(app.root, "worktree", "remove", addWorktree(app.root, "pr", server("Branch")));
  const folder = addWorktree(app.root, "theirs", server("Worktree"));
  const dev = await startDev(app, ["--url", `http://localhost:${app.port}`]);
  onTestFinished(() => dev.stop());
  await dev.client.withdrawConsent();
  const cli = new Cli(app.root);
  const get = async () => (await fetch(`http://localhost:${app.port}/`)).text();

  expect(await cli.ok("diff", "pr")).toContain("Branch");
  expect((await dev.client.listRuns()).runs).toMatchObject([{ imported: { isAllowed: false } }]);
  const { stderr, stdout } = await cli.run(["preview", "pr", "--json"]);
  expect(stderr).toContain("Starting its preview is your consent: the code of pr runs");
  await expect.poll(get).toBe("Branch");
  const { sandbox } = await dev.client.getRun(JSON.parse(stdout).runId);
  const checkouts = () =>
    fs.readdirSync(path.dirname(sandbox.path)).filter((name) => name.startsWith("preview-"));
  const [used] = checkouts();
  expect(used).toBeDefined();

  await cli.ok("preview", path.relative(app.root, folder));
  await expect.poll(get).toBe("Worktree");
  expect(checkouts()).not.toContain(used);
  writeFiles(folder, server("Saved"));
  await expect.poll(get).toBe("Saved");
  expect(await cli.ok("show")).toContain(`theirs in ${folder}`);
  await dev.client.giveConsent();
  expect(await cli.ok("follow-up", JSON.stringify(server("Refined")), "--agent", "writer")).toContain(
    "Refined",
  );
  await expect.poll(get).toBe("Refined");
  expect((await cli.run(["preview", "nowhere"])).stderr).toContain('"nowhere" is no branch');
});
