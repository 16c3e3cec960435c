import { StateReader } from "@clicksmith/core/reader";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { expect, onTestFinished, test } from "vitest";
import { addMarkTools } from "../../src/marks/tools.js";
import { callTool, startService } from "../service.js";

const FILES = {
  "card.jsx": "export const Title = (props) => <h3 {...props} />;\n",
  "page.jsx": "export const Page = () => (\n  <Title>Sign in</Title>\n);\n",
  "home.html": '<main>\n  <a id="buy" href="{{ url }}">Buy</a>\n</main>\n',
};
const app = { url: "http://localhost:5173/", route: "/" };
const TITLE = { locator: { kind: "source", file: "card.jsx", line: 1 }, el: { tag: "h3" } };

async function setUp(...elements: object[]) {
  const { root, service } = await startService(FILES);
  for (const element of elements) await service.capture({ app, element });
  const server = new McpServer({ name: "test", version: "0" });
  addMarkTools(server, new StateReader(root, {}));
  const client = new Client({ name: "test", version: "0" });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(far), client.connect(near)]);
  onTestFinished(() => client.close());
  return { service, call: (name: string, input = {}) => callTool(client, name, input) };
}

test.each(["get_latest_request", "get_session", "list_elements"])(
  "%s shows each mark's target first, with the source at that line",
  async (tool) => {
    const { call } = await setUp({ ...TITLE, target: { file: "page.jsx", line: 2 } }, TITLE, {
      locator: { kind: "dom", selector: "#buy", fingerprint: "" },
      el: { tag: "a", attrs: { id: "buy" } },
    });
    const [used, own, guessed] = (await call(tool)).value.elements;
    expect(Object.keys(used).slice(0, 3)).toEqual(["id", "target", "source"]);
    expect(used.target).toEqual({ file: "page.jsx", line: 2 });
    expect(used.source).toMatch(/^> 2 \| +<Title>Sign in/m);
    expect(own.target).toEqual({ file: "card.jsx", line: 1 });
    expect(guessed.target).toEqual({ file: "home.html", line: 2, column: 2, guess: true });
    expect(guessed.source).toMatch(/^> 2 \| +<a id="buy"/m);
  },
);

test("a mark's id is a number or #N", async () => {
  const { call } = await setUp(TITLE, { ...TITLE, el: { tag: "h4" } });
  for (const id of [2, "2", "#2"])
    expect((await call("get_element_by_id", { id })).value).toMatchObject({ id: 2, el: { tag: "h4" } });
  expect(await call("get_element_by_id", { id: "#9" })).toMatchObject({
    isError: true,
    value: { code: "ELEMENT_NOT_FOUND" },
  });
  for (const id of ["two", "", 1.5])
    expect(await call("get_element_by_id", { id })).toMatchObject({
      isError: true,
      text: expect.stringMatching(/\bid\b/),
    });
});

test("a screenshot comes as an image with its one mark, and never as text", async () => {
  const data = Buffer.from("picture").toString("base64");
  const { call } = await setUp({ ...TITLE, screenshot: `data:image/png;base64,${data}` });
  const list = await call("list_elements");
  const one = await call("get_element_by_id", { id: 1 });
  expect(list.value.elements[0].hasScreenshot).toBe(true);
  expect(list.text + one.text).not.toContain(data);
  expect(one.others).toEqual([{ type: "image", mimeType: "image/png", data }]);
});

test("after a submit, the request has its prompt and its run", async () => {
  const { service, call } = await setUp(TITLE);
  const { sessionId } = (await call("list_elements")).value;
  const { runId } = await service.submit({
    sessionId,
    prompt: "echo new > b.txt",
    execution: { agentId: "sh" },
  });
  expect((await call("get_latest_request")).value).toMatchObject({
    runId,
    prompt: "echo new > b.txt",
    status: "submitted",
  });
  await expect
    .poll(async () => (await call("list_runs")).value.runs)
    .toMatchObject([{ runId, status: "plan-ready", changedFiles: 1 }]);
  expect((await call("get_run", { runId })).value.files).toMatchObject([{ path: "b.txt" }]);
});

test("with nothing marked, the error says what to do", async () => {
  const { call } = await setUp();
  expect(await call("get_latest_request")).toMatchObject({
    isError: true,
    value: { code: "SESSION_NOT_FOUND", error: expect.stringContaining("Mark an element") },
  });
});
