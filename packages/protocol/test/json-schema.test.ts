import fs from "node:fs";
import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { operations } from "../src/index.js";

const read = (name: string) =>
  JSON.parse(fs.readFileSync(new URL(`../dist/${name}`, import.meta.url), "utf8"));
const contract = new Ajv2020({ strictTypes: true, validateFormats: false, allowUnionTypes: true }).addSchema(
  read("schema.json"),
  "protocol",
);
const accepts = (name: string, value: unknown) => contract.validate(`protocol#/$defs/${name}`, value);

test("every operation's input compiles in another validator", () => {
  for (const name of Object.keys(operations)) {
    expect(contract.getSchema(`protocol#/$defs/${name}.input`)).toBeTypeOf("function");
  }
});

test("the schema judges requests as the daemon does", () => {
  const app = { url: "http://localhost:5173/", route: "/" };
  const element = (line: number) => ({ locator: { kind: "source", file: "a.jsx", line }, el: { tag: "a" } });
  expect(accepts("capture.input", { app, element: element(1), later: true })).toBe(true);
  expect(accepts("capture.input", { app, element: element(0) })).toBe(false);
  expect(accepts("submit.input", { sessionId: "s1", prompt: "Go" })).toBe(true);
  expect(accepts("submit.input", { sessionId: "s1", prompt: "Go", execution: { mode: "yolo" } })).toBe(false);
  expect(
    accepts("DaemonFrame", { type: "apply-done", seq: 1, ts: "2026-01-01T00:00:00Z", runId: "r1" }),
  ).toBe(true);
  expect(accepts("DaemonFrame", { type: "apply-done" })).toBe(false);
});

test("the config's schema catches a misspelt field", () => {
  const validate = new Ajv().compile(read("agents.config.schema.json"));
  expect(validate({ $schema: "./x.json", agents: [{ id: "mine", command: "mine" }], checks: ["tsc"] })).toBe(
    true,
  );
  expect(validate({ defualtAgent: "claude" })).toBe(false);
});
