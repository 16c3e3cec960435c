import { afterEach, expect, test, vi } from "vitest";
import { placeOfStack } from "../../src/locate/react-stack.js";
import { forgetSourceMaps } from "../../src/locate/source-maps.js";

const CONFIG = { panelUrl: "", repoRoot: "/repo" };
const SERVER = "about://React/Server/file:///repo/.next/chunk.js?1:1:1";

const stepOf = (...frames) =>
  placeOfStack(
    { stack: ["Error", "at jsxDEV (http://app/node_modules/react.js:1:1)", ...frames].join("\n") },
    { name: "span", isDom: true, writer: "Badge" },
    CONFIG,
  );

afterEach(() => {
  vi.unstubAllGlobals();
  forgetSourceMaps();
});

test("a frame is read through its source map, also where a variable holds the tag", async () => {
  const map = {
    version: 3,
    sources: ["file:///repo/a.jsx"],
    sourcesContent: ["\n<Comp />"],
    names: [],
    mappings: "AACA",
  };
  vi.stubGlobal("fetch", async () => Response.json(map));
  expect(await stepOf(`at Badge (${SERVER})`)).toEqual({ place: { file: "a.jsx", line: 2, column: 0 } });
});

test("a library's tag has no place, which is not the same as a place that cannot be found", async () => {
  vi.stubGlobal("fetch", () => Promise.reject(new DOMException("", "TimeoutError")));
  expect(await stepOf("at Chip (http://app/node_modules/mui.js:1:1)")).toEqual({});
  expect(await stepOf(`at Badge (${SERVER})`)).toEqual({ unknown: true });
  expect(await stepOf("at UnknownOwner (http://app/node_modules/react.js:2:1)")).toEqual({ unknown: true });
});

test("a stamp that stands in for a server's stack gives its place", async () => {
  const address = encodeURI(`clicksmith:///${encodeURIComponent("app/(é) 1%/page.tsx:3:4")}`);
  expect(await stepOf(`at about://React/Server/${address}?7:1:1`)).toEqual({
    place: { file: "app/(é) 1%/page.tsx", line: 3, column: 4 },
  });
});
