// No edit is lost without a word, and none goes to another element.
import { expect, test } from "vitest";
import { usePanels } from "./helpers.js";

const open = usePanels();
const ELEMENTS = [
  { tag: "h1", text: "Pricing", attrs: { class: "title" } },
  { tag: "button", text: "Get started", attrs: { class: "button" } },
].map((el, index) => ({ el, locator: { kind: "source", file: "index.html", line: index + 1 } }));
const SHARED = "is one rule for";

/** Both elements are marked, and the inspector is on the first. */
async function openInspector(options = {}) {
  const opened = await open({ files: { "a.css": ".title, .button { gap: 0 }\n" }, ...options });
  const { appUrl, cwd, client, post, mark, find, press, heard } = opened;
  // An edit is through only once it is previewed. Nothing fetches this server's files, so it need not run.
  await client.call("registerApp", {
    url: appUrl,
    port: Number(new URL(appUrl).port),
    pid: process.pid,
    framework: "vite",
    hotPreviews: true,
    secondServer: "off",
    configFiles: [],
    launch: { command: "false", args: [], cwd, env: {}, tls: false },
  });
  /** Answers as the picker does, once the inspector is on that mark. */
  const inspect = async (id, text?) => {
    await expect.poll(async () => (await heard("tune"))?.tuning?.id).toBe(id);
    const { el, locator } = ELEMENTS[id - 1];
    const rule = { selector: `.${el.attrs.class}`, count: 1 };
    const steps = [{ label: "4px", css: "4px", size: 4 }];
    const inspection = {
      app: { url: appUrl, route: "/" },
      element: {
        el: { ...el, text: text ?? el.text },
        locator,
        cascade: [{ ...rule, properties: ["gap"], rank: 0 }],
      },
      knobs: { gap: { now: { label: "0px", css: "0", size: 0 }, steps, classes: [], rule } },
      classes: [el.attrs.class],
      classNames: [],
    };
    await post({ type: "inspected", id, inspection });
  };
  for (const element of ELEMENTS) await mark(element);
  await find("button", "Tune #2").waitFor();
  await press("Tune #1");
  await inspect(1);
  const latest = async () => (await client.listRuns()).runs[0];
  const expectDiff = (text) =>
    expect.poll(async () => client.getDiff((await latest())?.runId).catch(String)).toContain(text);
  return { ...opened, inspect, latest, expectDiff };
}

test("a refusal holds Done back, outlives a turn and a reload, and stays with its element", async () => {
  const { page, panel, post, find, press, inspect, expectDiff } = await openInspector();
  const notice = panel.getByRole("alert").filter({ hasText: SHARED });
  await find("spinbutton", "Gap").fill("4px");
  await find("spinbutton", "Gap").press("Enter");
  await press("Done");
  await notice.waitFor();
  expect(await notice.innerText()).not.toMatch(/Nothing was changed|style #1|To change them all/);

  await find("textbox", "Text of #1").fill("Fees");
  await page.reload();
  await expect.poll(() => find("textbox", "Text of #1").inputValue()).toBe("Fees");
  await inspect(1);
  await find("textbox", "Text of #1").press("Enter");
  await expectDiff("Fees");
  await inspect(1, "Fees");
  await expect.poll(() => find("status", "Last edit").innerText()).toMatch(/^Edited/);
  expect(await notice.count()).toBe(1);

  await post({ type: "focus-mark", id: 2 });
  await inspect(2);
  await find("textbox", "Text of #2").waitFor();
  expect(await notice.count()).toBe(0);
  await press("More: Gap");
  await press("Change every .title, .button");
  await expectDiff("+.title, .button { gap: 4px }");
});

test("words that are typed on the way to the next element are that element's", async () => {
  const { page, post, find, press, inspect, expectDiff, expectText } = await openInspector();
  await find("textbox", "Text of #1").fill("Foo");
  await post({ type: "inspected", id: 1 });
  await post({ type: "edit-text", id: 2 });
  await find("textbox", "New text of the next element").waitFor();
  await page.keyboard.type("Bar\n");
  // The first has left the page, as the item of a menu does.
  await expectText("alert", undefined, "#1 is not in the page");
  await inspect(1);
  await press("Try again");
  await expectDiff(">Foo</h1>");
  await inspect(1, "Foo");
  await inspect(2);
  await expectDiff(">Bar</button>");
  await expectDiff(">Foo</h1>");
});

test("Undo does not discard a run in which an agent has had a turn", async () => {
  const { page, client, find, press, inspect, latest, expectDiff, expectStatus } = await openInspector({
    scripts: { claude: [{ write: "b.txt", content: "b" }] },
  });
  await find("textbox", "Text of #1").fill("Fees");
  await find("textbox", "Text of #1").press("Enter");
  await expectDiff("Fees");
  await inspect(1, "Fees");
  await press("Done");
  await expectStatus("Ready");
  const { runId } = await latest();
  await client.followUp(runId, { prompt: "More", agentId: "claude" });
  await expectDiff("b.txt");
  await find("combobox", "Turn").selectOption("1");
  await press("Tune #2");
  await inspect(2);
  await expect.poll(() => find("button", "Undo").isDisabled()).toBe(true);
  await page.keyboard.press("ControlOrMeta+z");
  await press("Done");
  await expectStatus("Ready");
});
